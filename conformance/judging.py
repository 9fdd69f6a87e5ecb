"""Gives each case its status, from what the port said."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from conformance import comparison
from conformance.answer import Answer, Lost, Malformed, Output, Refusal, Transcript, Unsupported
from conformance.case import Case
from conformance.comparison import Tolerance
from conformance.fixtures.selection import has_field
from conformance.result import CaseResult, PortResult, Status

_MOST_SUGGESTED = 20  # Looking for a near id costs a comparison with each candidate.


def judge(
    name: str,
    cases: Sequence[Case],
    transcript: Transcript,
    tolerance: Tolerance,
    *,
    fields: Sequence[comparison.Path] = (),
    changed: Collection[str] = (),
    others: Collection[str] = (),
) -> PortResult:
    """`changed` are ids whose expected value was recomputed, `others` those of unselected cases."""
    asked = {case.id for case in cases}
    unasked = [key for key in transcript.answers if key not in asked]
    strays = [key for key in unasked if key not in others]
    missing = [case.id for case in cases if case.id not in transcript.answers]
    near = _near_ids(missing, strays, transcript)
    results = []
    for case in cases:
        if case.id not in transcript.answers:
            results.append(CaseResult(case, Status.MISSING, note=near.get(case.id, "")))
            continue
        result = judge_case(case, transcript.answers[case.id], tolerance, fields)
        if result.status is Status.AGREE and case.id in changed:
            result = replace(result, status=Status.ACCEPTED)
        results.append(result)
    notes = list(transcript.advice)
    if unasked:
        count = "1 answer was" if len(unasked) == 1 else f"{len(unasked)} answers were"
        notes.append(f'{count} not asked for, such as "{(strays or unasked)[0][:100]}".')
    return PortResult(
        name, tuple(results), faults=transcript.faults, notes=tuple(notes), log=transcript.log
    )


def judge_case(
    case: Case, answer: Answer, tolerance: Tolerance, fields: Sequence[comparison.Path] = ()
) -> CaseResult:
    match answer:
        case Unsupported():
            return CaseResult(case, Status.UNSUPPORTED)
        case Lost():
            status = Status.TIMED_OUT if answer.timed_out else Status.CRASHED
            return CaseResult(case, status, note=answer.problem, log=answer.log)
        case Malformed():
            return CaseResult(case, Status.DIFFER, note=answer.problem)
        case Refusal() if case.refuses is None:
            return CaseResult(case, Status.DIFFER, note=f"Refused a valid input: {answer.text}")
        case Refusal():
            return CaseResult(case, Status.AGREE)
        case Output() if case.refuses is not None:
            note = f"Gave an output, but must answer with an error: {case.refuses}"
            return CaseResult(case, Status.DIFFER, note=note)
        case Output():
            # An accepted deviation can take a field away, and then all of the output counts.
            present = [field for field in fields if has_field(case, field)]
            found = comparison.compare(
                case.expected,
                answer.value,
                tolerance,
                fields=present,
                exact_integers=case.exact_integers,
            )
            if found.differing:
                return CaseResult(case, Status.DIFFER, tuple(found.mismatches), found.differing)
            return CaseResult(case, Status.WITHIN_TOLERANCE if found.tolerated else Status.AGREE)


def _near_ids(missing: list[str], strays: list[str], transcript: Transcript) -> dict[str, str]:
    if not missing or not strays:
        return {}
    from difflib import get_close_matches

    folded = {name.casefold(): name for name in missing[: 100 * _MOST_SUGGESTED]}
    notes = {}
    for stray in strays[:_MOST_SUGGESTED]:
        for near in get_close_matches(stray[:300].casefold(), folded, n=1, cutoff=0.8):
            line = transcript.lines.get(stray)
            who = f"Line {line}" if line else "The port"
            notes[folded.pop(near)] = f'{who} answers "{stray}": is that it?'
    return notes
