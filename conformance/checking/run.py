"""A check from end to end: choose cases, ask, judge, gate, group and explain."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from conformance.causes.explanation import Explanation, Form
from conformance.checking import ignoring
from conformance.checking.adopt_command import adopt_command, trace_options
from conformance.checking.asking import ask_and_judge
from conformance.checking.covering import require_covered, uncovered_notes
from conformance.checking.earliest import earliest, order_of_use
from conformance.checking.unsure import unsure_cases
from conformance.errors import ConformanceError
from conformance.fixtures import Chosen, Selection, select, show_command
from conformance.ports import bare
from conformance.ports.answer import Transcript
from conformance.ports.live import side_by_side
from conformance.ports.port import Port
from conformance.progress import tracked
from conformance.result import PortResult, Result, Status


@dataclass(frozen=True, slots=True)
class Plan:
    """One port, and the cases chosen for it under a selection. `left_out` test order alone."""

    port: Port
    selection: Selection
    chosen: Chosen
    left_out: tuple[str, ...] = ()

    def narrowed(self, ids: Collection[str]) -> "Plan":
        """The plan for some of its cases."""
        cases = tuple(case for case in self.chosen.cases if case.id in ids)
        others = self.chosen.others | {c.id for c in self.chosen.cases if c.id not in ids}
        return replace(self, chosen=replace(self.chosen, cases=cases, others=others))


def check(
    ports: Sequence[Port], selection: Selection, *, explain: bool = True, update_known: bool = False
) -> Result:
    tasks = [
        partial(run, plan, explain=explain, update_known=update_known)
        for plan in plans(ports, selection)
    ]
    results = [tasks[0]()] if len(tasks) == 1 else side_by_side(tasks)
    cases = [case for port in results for case in port.cases]
    return Result(tuple(results), order_of_use(ports[0].suite, cases))


def plans(ports: Sequence[Port], selection: Selection) -> list[Plan]:
    choose = cache(select)
    made = []
    for port in ports:
        own = replace(selection, fixtures=selection.fixtures or port.fixtures, suite=port.suite)
        # A port's profiles are those of its own fixtures.
        usual = port.profiles if own.fixtures == port.fixtures else ()
        try:
            chosen = ignoring.without_ignored(choose(own, usual), port.tolerance)
            require_covered(port)
            made.append(_without_order(Plan(port, own, chosen)))
        except ConformanceError as error:
            raise ConformanceError(f"{port.name}: {error}" if port.config else error) from None
    return made


def _without_order(plan: Plan) -> Plan:
    """A port that may round as it likes is not asked the cases that test order alone."""
    cases = plan.chosen.cases
    left_out = tuple(case.id for case in cases if case.order_only and plan.port.may_round(case.op))
    if left_out and len(left_out) == len(cases):
        raise ConformanceError(
            f'any-rounding leaves out "{left_out[0]}" and every other selected case, since they '
            "test only the order of operations. Select more cases, or don't accept it."
        )
    return replace(plan.narrowed({case.id for case in cases} - {*left_out}), left_out=left_out)


def run(plan: Plan, *, explain: bool = True, update_known: bool = False) -> PortResult:
    """A port that can't be checked has an `error`, so that it doesn't hide the others."""
    try:
        result = _run(plan, explain, update_known)
    except ConformanceError as error:
        return PortResult(plan.port.name, error=str(error))
    return replace(
        result,
        adopt_command="" if result.ok else adopt_command(plan.port, plan.selection),
        not_chosen=len(plan.chosen.others),
        fields=plan.selection.fields,
        ignored=plan.port.tolerance.ignore,
        unsure=unsure_cases(plan.port.suite, plan.chosen),
        trace_options=trace_options(plan.port, plan.selection),
    )


def _run(plan: Plan, explain: bool, update_known: bool) -> PortResult:
    port, chosen = plan.port, plan.chosen
    gate = None
    if port.known or update_known:
        from conformance.checking.known import Gate

        gate = Gate.open(port, plan.selection, chosen, update_known)
    if port.accept or port.any_rounding:
        from conformance.checking.accept import require_own_operations  # It loads numpy.

        require_own_operations(port.suite, chosen)
    port.prepare()
    foreign = plan.selection.fixtures is not None
    start = time.monotonic()
    result, transcript = ask_and_judge(
        port, chosen.cases, fields=chosen.fields, others=chosen.others, foreign=foreign
    )
    seconds = time.monotonic() - start
    ignoring.require_used(port, plan.selection, chosen.cases, transcript.answers.values())
    show = show_command(port.suite, plan.selection.fixtures)
    notes = (*chosen.notes, *uncovered_notes(port, {c.op for c in chosen.cases}), *result.notes)
    unasked = tuple(name for name in result.unasked if name not in plan.left_out)
    result = replace(
        result, notes=notes, show_command=show, left_out=plan.left_out, unasked=unasked
    )
    if gate:
        result = gate.apply(result, transcript)
    explanation = None
    if explain and any(case.status is Status.DIFFER for case in result.cases):
        from conformance.rounding.nearer import with_nearer  # It loads numpy.

        cases = []
        for each in tracked(result.cases, "finding exact answers"):
            cases.append(each or with_nearer(port.suite, each, port.accept))
        result = replace(result, cases=tuple(cases))
        explanation = explanation_of(plan, result, transcript, seconds, gate.bugs if gate else ())
    first = earliest(port.suite, result.cases, explanation)
    return replace(result, earliest=first, explanation=explanation)


def explanation_of(
    plan: Plan, result: PortResult, transcript: Transcript, seconds: float, bugs: Sequence[str]
) -> Explanation | None:
    """The check took so many `seconds`. The port is known to have the `bugs`."""
    from conformance.causes.explain import explain  # They load numpy.
    from conformance.fixtures.ownership import agreeing_by_chance

    port, chance = plan.port, agreeing_by_chance(plan.port.suite, plan.chosen)
    answers = {id: answer for id, answer in transcript.answers.items() if id not in chance}
    failing = [each.case.id for each in result.cases if not each.status.passes]
    is_short = port.is_bare and bare.as_printed(plan.chosen.cases[0], transcript, port.suite)[1]
    answered = [(case, answers[case.id]) for case in plan.chosen.cases if case.id in answers]
    said, fields = ignoring.for_search(answered, plan.chosen.fields, port.tolerance)
    found = explain(
        port.suite,
        said,
        fields=fields,
        accepted=(*port.accept, *bugs),
        failing=set(failing),
        allowed=[Form.MISSING_LINES] if is_short else [],
        foreign=plan.selection.fixtures is not None,
        ask_again=port.hurried(seconds).ask if port.command else None,
    )
    if found and (left := [id for id in failing if id in chance]):
        return replace(found, confirmed=False, unexplained=(*found.unexplained, *left))
    return found
