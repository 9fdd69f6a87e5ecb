"""`--accept any-rounding`: a value passes if it is within its own rounding bound."""

from collections.abc import Sequence
from dataclasses import replace

from conformance.checking.accept import require_replayable
from conformance.checking.judging import judge_case
from conformance.errors import ConformanceError, suggestion
from conformance.fixtures.case import Case
from conformance.ports.answer import Answer, Output, Refusal, Transcript
from conformance.ports.port import Port
from conformance.progress import tracked
from conformance.result import CaseResult, PortResult, Status
from conformance.rounding import bound_of
from conformance.values import Path
from conformance.values.bound import ANY_ROUNDING


def require_usable(port: Port, foreign: Sequence[Case] = ()) -> None:
    """`foreign` cases may not come from the suite."""
    operations = port.suite.operations
    for name in port.any_rounding:
        if "@" in name and (op := name.partition("@")[2]) not in operations:
            advice = suggestion(op, operations) or " `conformance show` lists them."
            raise ConformanceError(f'{name}: there is no operation "{op}".{advice}')
    for case in foreign:
        if port.may_round(case.op):
            require_replayable(port.suite, case, ANY_ROUNDING)


def rejudged(
    port: Port, result: PortResult, transcript: Transcript, fields: Sequence[Path]
) -> PortResult:
    """Only the cases that differ are given a bound, since finding one takes several replays."""
    cases = []
    for each in tracked(result.cases, "bounding"):
        cases.append(within_bound(port, each, transcript.answers.get(each.case.id), fields))
    return replace(result, cases=tuple(cases))


def within_bound(
    port: Port,
    result: CaseResult,
    answer: Answer | None,
    fields: Sequence[Path] = (),
    bugs: Sequence[str] = (),
) -> CaseResult:
    """The verdict again. Its case expects the replay under what the port accepts, and `bugs`."""
    is_open = result.status is Status.DIFFER and port.may_round(result.case.op)
    if not (is_open and isinstance(answer, Output | Refusal)):
        return result
    bound = bound_of(port.suite, result.case, (*port.accept, *bugs))
    return replace(judge_case(result.case, answer, port.tolerance, fields, bound), bound=bound)
