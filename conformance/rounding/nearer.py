"""Which side of a mismatch is nearer the exact answer."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from conformance.ports.answer import Output
from conformance.result import CaseResult, Mismatch
from conformance.rounding.bound import exact_answer
from conformance.suite import Suite
from conformance.suite.answering import describes, replayed, same_answer
from conformance.values import Json, parse_path, pick
from conformance.values.length import length_of
from conformance.values.numbers import is_finite

MOST_INPUT = 100_000
"""Characters. On more, fractions take seconds to reach their limit of work."""


def with_nearer(suite: Suite, result: CaseResult, accepted: Sequence[str]) -> CaseResult:
    case = result.case
    if not any(each.ulps for each in result.mismatches):
        return result
    # With other folds or another split, the port's numbers answer another question.
    unchosen = (float, type(None)) if case.exact_integers else (float, type(None), int)
    if any(type(each.expected) not in unchosen for each in result.mismatches):
        return result
    if length_of(case.input) > MOST_INPUT or not describes(suite, case):
        return result
    replay = replayed(suite, case, accepted)
    if not isinstance(replay, Output) or not same_answer(case.answer, replay):
        return result
    exact = exact_answer(suite, case, accepted)
    if not _chooses_alike(replay.value, exact):
        return result
    mismatches = tuple(_judged(each, replay.value, exact) for each in result.mismatches)
    return replace(result, mismatches=mismatches)


def _chooses_alike(rounded: Json, exact: Json) -> bool:
    """Where exact arithmetic takes another split, a path no longer names the same value."""
    if isinstance(rounded, dict):
        alike = isinstance(exact, dict) and rounded.keys() == exact.keys()
        return alike and all(_chooses_alike(rounded[key], exact[key]) for key in rounded)
    if isinstance(rounded, list):
        alike = isinstance(exact, list) and len(rounded) == len(exact)
        return alike and all(map(_chooses_alike, rounded, exact))
    if type(rounded) is float:
        return isinstance(exact, Fraction | float | int)
    return bool(rounded == exact)


def _judged(mismatch: Mismatch, rounded: Json, exact: Json) -> Mismatch:
    path = parse_path(mismatch.path) if mismatch.path else ()
    truth = pick(exact, path)
    if not mismatch.ulps or type(pick(rounded, path)) is not float:
        return mismatch
    if not (isinstance(truth, Fraction) or is_finite(truth)):
        return mismatch
    # Answers are read as doubles, so a long integer counts as the double nearest to it.
    expected, actual = (
        abs(Fraction(float(side)) - Fraction(truth))
        for side in (mismatch.expected, mismatch.actual)
    )
    if expected == actual:
        return mismatch
    return replace(mismatch, nearer="expected" if expected < actual else "actual")
