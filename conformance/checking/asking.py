"""Putting cases to a port and judging its answers, under the deviations that it is allowed."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from conformance.checking.judging import judge
from conformance.fixtures.case import Case
from conformance.ports import bare
from conformance.ports.answer import Output, Transcript
from conformance.ports.port import Port
from conformance.result import CaseResult, PortResult, Status
from conformance.values import Path


def ask_and_judge(
    port: Port,
    cases: Sequence[Case],
    *,
    fields: Sequence[Path] = (),
    others: Collection[str] = (),
    foreign: bool = False,
    said: Transcript | None = None,
) -> tuple[PortResult, Transcript]:
    """`others` are the ids of unselected cases. `foreign` cases may not be the suite's own.

    What the port has `said` already is not asked again.
    """
    stored = cases
    changed: Collection[str] = ()
    notes: tuple[str, ...] = ()
    if port.any_rounding:
        from conformance.checking import any_rounding

        any_rounding.require_usable(port, cases if foreign else ())
    if port.accept:
        from conformance.checking.accept import recompute  # It loads numpy.

        cases, changed, notes = recompute(port.suite, cases, port.accept, verify=foreign)
    transcript = said or port.ask(cases)
    if port.is_bare:
        case, lacking = bare.as_printed(cases[0], transcript, port.suite)
        cases, notes = [case], (*notes, *lacking)
    result = judge(
        port.name, cases, transcript, port.tolerance, fields=fields, changed=changed, others=others
    )
    if port.any_rounding:
        result = any_rounding.rejudged(port, result, transcript, fields)
    accepted = port.accepted
    results = tuple(_excused(*pair, transcript) for pair in zip(stored, result.cases, strict=True))
    notes = (*notes, *result.notes)
    return replace(result, cases=results, accepted=accepted, notes=notes), transcript


def _excused(stored: Case, result: CaseResult, transcript: Transcript) -> CaseResult:
    """Keeps the two outputs of a case that passes although they differ, for a report to show."""
    answer = transcript.answers.get(stored.id)
    excused = result.status in (Status.ACCEPTED, Status.WITHIN_TOLERANCE)
    if excused and stored.refuses is None and isinstance(answer, Output):
        return replace(result, excused=(stored.expected, answer.value))
    return result
