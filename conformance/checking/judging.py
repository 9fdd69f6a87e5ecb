"""Gives each case its status, from what the port said."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from conformance import comparison, values
from conformance.causes.explanation import Form
from conformance.comparison import Tolerance
from conformance.errors import ConformanceError, nearest
from conformance.fixtures.case import Case
from conformance.fixtures.selection import has_field
from conformance.ports.answer import (
    Answer,
    Lost,
    Malformed,
    Output,
    Refusal,
    Transcript,
    Unsupported,
)
from conformance.result import CaseResult, PortResult, Status, StrayAnswer
from conformance.values.bound import NO_ROOM, Bound
from conformance.values.wildcards import leaves_something

_MOST_SUGGESTED = 20  # Looking for a near id costs a comparison with each candidate.


def judge(
    name: str,
    cases: Sequence[Case],
    transcript: Transcript,
    tolerance: Tolerance,
    *,
    fields: Sequence[values.Path] = (),
    changed: Collection[str] = (),
    others: Collection[str] = (),
) -> PortResult:
    """`changed` are ids whose expected value was recomputed, `others` those of unselected cases."""
    asked = {case.id for case in cases}
    unasked = [key for key in transcript.answers if key not in asked]
    strays = [key for key in unasked if key not in others]
    missing = [case.id for case in cases if case.id not in transcript.answers]
    near = _meant_for(missing, strays, transcript)
    results = []
    for case in cases:
        if case.id not in transcript.answers:
            results.append(CaseResult(case, Status.MISSING, stray=near.get(case.id)))
            continue
        result = judge_case(case, transcript.answers[case.id], tolerance, fields)
        if result.status is Status.AGREE and case.id in changed:
            result = replace(result, status=Status.ACCEPTED)
        results.append(result)
    return PortResult(
        name,
        tuple(results),
        faults=transcript.faults,
        notes=transcript.advice,
        log=transcript.log,
        unasked=tuple(dict.fromkeys((*strays, *unasked))),
    )


def judge_case(
    case: Case,
    answer: Answer,
    tolerance: Tolerance,
    fields: Sequence[values.Path] = (),
    bound: Bound = NO_ROOM,
) -> CaseResult:
    match answer:
        case Unsupported():
            return CaseResult(case, Status.UNSUPPORTED)
        case Lost():
            status = Status.TIMED_OUT if answer.timed_out else Status.CRASHED
            return CaseResult(case, status, note=answer.problem, log=answer.log)
        case Malformed():
            return CaseResult(case, Status.DIFFER, form=Form.MALFORMED, note=answer.problem)
        case Refusal() if case.refuses is None:
            return CaseResult(case, Status.DIFFER, form=Form.REFUSED, refusal=answer.text)
        case Refusal():
            return CaseResult(case, Status.AGREE)
        case Output() if case.refuses is not None:
            return CaseResult(case, Status.DIFFER, form=Form.NOT_REFUSED)
        case Output():
            # An accepted deviation can take a field away, and then all of the output counts.
            present = [field for field in fields if has_field(case, field)]
            if tolerance.ignore and not leaves_something(case.expected, present, tolerance.ignored):
                raise ConformanceError(
                    f"Ignoring {', '.join(tolerance.ignore)} leaves nothing of {case.op} to "
                    "compare. Ignore less, or select other operations with --only."
                )
            found = comparison.compare(
                case.expected,
                answer.value,
                tolerance,
                fields=present,
                exact_integers=case.exact_integers,
                bound=bound,
            )
            return found.verdict(case)


def _meant_for(
    missing: list[str], strays: list[str], transcript: Transcript
) -> dict[str, StrayAnswer]:
    """For each missing id that a stray answer's id resembles, that answer."""
    candidates = missing[: 100 * _MOST_SUGGESTED]
    found = {}
    for stray in strays[:_MOST_SUGGESTED]:
        for near in nearest(stray, candidates, likeness=0.8)[:1]:
            candidates.remove(near)
            found[near] = StrayAnswer(stray, transcript.lines.get(stray))
    return found
