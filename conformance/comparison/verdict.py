"""The outcome of comparing two values."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from operator import itemgetter

from conformance.case import Json
from conformance.comparison.hints import hint
from conformance.comparison.numbers import is_finite, relative_distance, ulp_distances
from conformance.comparison.paths import Path, format_path, pick
from conformance.comparison.tolerance import Tolerance
from conformance.comparison.walk import Pairs, differences, locate
from conformance.limits import LISTED_MISMATCHES
from conformance.result import Absent, Mismatch

EXACT = Tolerance()


@dataclass(frozen=True, slots=True)
class Comparison:
    """`mismatches` are the first of the `differing` values, and always the one most ULP away.

    `tolerated` counts the values that passed only through the tolerance.
    """

    mismatches: tuple[Mismatch, ...] = ()
    differing: int = 0
    tolerated: int = 0


def compare(
    expected: Json,
    actual: Json,
    tolerance: Tolerance = EXACT,
    *,
    fields: Sequence[Path] = (),
    exact_integers: bool = True,
    booleans: bool = True,
) -> Comparison:
    """Compare two values, or only those of their `fields` that `expected` has.

    With `exact_integers` the tolerance doesn't apply where an integer is expected.
    `booleans=False` promises that neither value holds one, which saves time on large values.
    """
    differing = tolerated = 0
    found: list[tuple[tuple[int, ...], Path]] = []
    for number, field in enumerate(_outermost(fields, expected) if fields else [()]):
        wanted, got = pick(expected, field), pick(actual, field)
        for level in differences(wanted, got, booleans=booleans):
            numbers, ulps = _beyond(tolerance, level.numbers, exact_integers)
            tolerated += len(level.numbers) - len(numbers)
            differing += len(numbers) + len(level.others)
            worst = [ulps.index(max(ulps))] if ulps else []
            for pairs in _first(numbers, worst), _first(level.others, []):
                found += [((number, *order), field + path) for order, path in locate(pairs)]
    paths = [path for _, path in sorted(found, key=itemgetter(0))]
    return Comparison(tuple(_listed(expected, actual, paths)), differing, tolerated)


def _outermost(fields: Sequence[Path], expected: Json) -> list[Path]:
    """The fields that `expected` has, without those inside another, so that none counts twice."""
    return [
        field
        for field in dict.fromkeys(fields)
        if pick(expected, field) is not Absent.ABSENT
        and not any(field[:length] in fields for length in range(len(field)))
    ]


def _beyond(tolerance: Tolerance, numbers: Pairs, exact_integers: bool) -> tuple[Pairs, list[int]]:
    ulps = ulp_distances(numbers.expected, numbers.actual)
    if not tolerance:
        return numbers, ulps
    admitted = tolerance.admits(numbers.expected, numbers.actual, ulps)
    beyond = [
        not passes or (exact_integers and type(wanted) is int)
        for passes, wanted in zip(admitted, numbers.expected, strict=True)
    ]
    return numbers.where(beyond), list(compress(ulps, beyond))


def _first(pairs: Pairs, also: list[int]) -> Pairs:
    return pairs.at(sorted({*range(min(len(pairs), LISTED_MISMATCHES)), *also}))


def _listed(expected: Json, actual: Json, paths: list[Path]) -> Iterator[Mismatch]:
    ulps = {path: _ulps(pick(expected, path), pick(actual, path)) for path in paths}
    worst = max(paths, key=lambda path: ulps[path] or 0, default=None)
    listed = paths[:LISTED_MISMATCHES]
    if worst is not None and worst not in listed:
        listed[-1] = worst
    for path in listed:
        wanted, got = pick(expected, path), pick(actual, path)
        relative = math.inf if ulps[path] is None else relative_distance(wanted, got)
        yield Mismatch(
            format_path(path),
            wanted,
            got,
            ulps[path],
            relative if math.isfinite(relative) else None,
            hint(expected, actual, path),
        )


def _ulps(expected: Json, actual: Json) -> int | None:
    if is_finite(expected) and is_finite(actual):
        return ulp_distances([expected], [actual])[0]
    return None
