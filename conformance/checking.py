"""A check from end to end: choose cases, ask, judge, gate, group and explain."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from conformance.answer import Malformed, Output, Refusal, Transcript
from conformance.case import Case
from conformance.earliest import earliest, order_of_use
from conformance.errors import ConformanceError
from conformance.fixtures import Chosen, Selection, select, show_command
from conformance.judging import judge
from conformance.port import Port
from conformance.result import Explanation, PortResult, Result, Status


@dataclass(frozen=True, slots=True)
class Plan:
    """One port, and the cases chosen for it under a selection."""

    port: Port
    selection: Selection
    chosen: Chosen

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
    if len(tasks) == 1:
        results = [tasks[0]()]
    else:
        from conformance.live import side_by_side

        results = side_by_side(tasks)
    return Result(tuple(results), order_of_use([case for port in results for case in port.cases]))


def plans(ports: Sequence[Port], selection: Selection) -> list[Plan]:
    choose = cache(select)
    made = []
    for port in ports:
        own = replace(selection, fixtures=selection.fixtures or port.fixtures)
        # A port's profiles are those of its own fixtures.
        usual = port.profiles if own.fixtures == port.fixtures else ()
        try:
            made.append(Plan(port, own, choose(own, usual)))
        except ConformanceError as error:
            raise ConformanceError(f"{port.name}: {error}" if port.config else error) from None
    return made


def run(plan: Plan, *, explain: bool = True, update_known: bool = False) -> PortResult:
    """A port that can't be checked has an `error`, so that it doesn't hide the others."""
    try:
        return _run(plan, explain, update_known)
    except ConformanceError as error:
        return PortResult(plan.port.name, error=str(error))


def _run(plan: Plan, explain: bool, update_known: bool) -> PortResult:
    port, chosen = plan.port, plan.chosen
    gate = None
    if port.known or update_known:
        from conformance.known import Gate

        gate = Gate.open(port, plan.selection, chosen, update_known)
    cases, changed, changes = _expectations(plan)
    port.prepare()
    transcript = port.ask(cases)
    result = judge(
        port.name,
        cases,
        transcript,
        port.tolerance,
        fields=chosen.fields,
        changed=changed,
        others=chosen.others,
    )
    notes = (*chosen.notes, *changes, *result.notes)
    show = show_command(plan.selection.fixtures)
    result = replace(result, accepted=port.accept, notes=notes, show_command=show)
    if gate:
        result = gate.apply(result, transcript)
    differs = any(case.status is Status.DIFFER for case in result.cases)
    explanation = _explanation(plan, transcript) if explain and differs else None
    return replace(result, earliest=earliest(result.cases), explanation=explanation)


def _expectations(plan: Plan) -> tuple[Sequence[Case], frozenset[str], Sequence[str]]:
    """The cases under the accepted deviations, the ids that these change, and notes on that."""
    if not plan.port.accept:
        return plan.chosen.cases, frozenset(), ()
    from conformance.accept import recompute

    foreign = plan.selection.fixtures is not None
    acceptance = recompute(plan.chosen.cases, plan.port.accept, verify=foreign)
    return acceptance.cases, frozenset(acceptance.changed), acceptance.notes


def _explanation(plan: Plan, transcript: Transcript) -> Explanation | None:
    from conformance.explain import explain

    answered = [
        (case, answer)
        for case in plan.chosen.cases
        if isinstance(answer := transcript.answers.get(case.id), Output | Refusal | Malformed)
    ]
    return explain(
        answered,
        fields=plan.chosen.fields,
        accepted=plan.port.accept,
        ask_again=plan.port.ask if plan.port.command else None,
    )
