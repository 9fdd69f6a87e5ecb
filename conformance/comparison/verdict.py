"""The verdict on a value: how many of its parts differ, which, and how far."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import compress, islice
from operator import not_
from typing import TypeVar

from conformance.comparison.hints import hint
from conformance.comparison.tolerance import Tolerance
from conformance.comparison.walk import Difference, differences
from conformance.fixtures.case import Case
from conformance.limits import LISTED_MISMATCHES
from conformance.result import CaseResult, Mismatch, Status, Tolerated
from conformance.values import Json, Path, format_path
from conformance.values.bound import NO_ROOM, Bound
from conformance.values.lazy import LazyList
from conformance.values.numbers import relative_distance, same_scalar, ulp_distances

T = TypeVar("T")

EXACT = Tolerance()

_BATCH = 512
"""Distances are measured for this many differences at a time, which is several times as quick."""

_KEPT = 200_000
_LONGEST_SHOWN = 1000


@dataclass(frozen=True, slots=True)
class Comparison:
    """`mismatches` are the first of the `differing` values, and always the one most ULP away.

    `tolerated` counts the values that passed only through the tolerance, and `farthest` are the one
    of them most ULP away and the one with the widest gap. `nans` counts the NaNs that agree.
    `kept` are many more of the differences than `mismatches`, in order.
    """

    mismatches: tuple[Mismatch, ...] = ()
    differing: int = 0
    tolerated: int = 0
    farthest: tuple[Mismatch, ...] = ()
    nans: int = 0
    kept: Sequence[Difference] = ()

    def verdict(self, case: Case) -> CaseResult:
        """The result of the case whose output was compared."""
        passing = Status.WITHIN_TOLERANCE if self.tolerated else Status.AGREE
        return CaseResult(
            case,
            Status.DIFFER if self.differing else passing,
            self.mismatches,
            self.differing,
            tolerated=Tolerated(self.tolerated, *self.farthest) if self.tolerated else None,
            nans=self.nans,
        )


class _Tally:
    """Differences as they come: how many, and the one most ULP away."""

    def __init__(self) -> None:
        self.count = self._most_ulps = 0
        self.worst: Difference | None = None

    def add(self, batch: Sequence[Difference], ulps: Sequence[int]) -> None:
        self.count += len(batch)
        if (most := max(ulps, default=0)) > self._most_ulps:
            self._most_ulps, self.worst = most, batch[ulps.index(most)]


def compare(
    expected: Json,
    actual: Json,
    tolerance: Tolerance = EXACT,
    *,
    fields: Sequence[Path] = (),
    exact_integers: bool = True,
    bound: Bound = NO_ROOM,
    unscaled: Callable[[Path], bool] | None = None,
) -> Comparison:
    """Compare two values, or only those of their `fields` that `expected` has.

    With `exact_integers` the tolerance doesn't apply where an integer is expected. A value
    within the rounding `bound` passes as one within the tolerance does. `atol` doesn't apply to
    an `unscaled` number, whose true size is not known.
    """

    def passes(difference: Difference, ulps: int) -> bool:
        path, wanted, got = difference
        if bound.rooms and bound.admits(path, wanted, got):
            return True
        if not ulps or (exact_integers and type(wanted) is int):
            return False
        own = tolerance.at(path) if tolerance.paths else tolerance
        if own.atol and unscaled and unscaled(path):
            own = replace(own, atol=None)
        return own.admits(wanted, got, ulps)

    found = differences(expected, actual, fields, nans=True)
    if tolerance.ignore:
        found = (each for each in found if not tolerance.ignores(each[0]))
    differing, tolerated, nans = _Tally(), _Tally(), 0
    kept: list[Difference] = []
    widest: list[Difference] = []
    while batch := list(islice(found, _BATCH)):
        _, wanted, got = zip(*batch, strict=True)
        ulps = ulp_distances(wanted, got)
        if 0 in ulps and float in map(type, wanted):
            agreeing = list(map(same_scalar, wanted, got))
            nans += sum(agreeing)
            batch, ulps = _without(batch, agreeing), _without(ulps, agreeing)
        if (tolerance or bound.rooms) and any(passed := list(map(passes, batch, ulps))):
            tolerated.add(within := list(compress(batch, passed)), list(compress(ulps, passed)))
            widest = [max(widest + within, key=lambda each: abs(each[1] - each[2]))]
            batch, ulps = _without(batch, passed), _without(ulps, passed)
        differing.add(batch, ulps)
        kept += batch[: _KEPT - len(kept)]
    listed = kept[:LISTED_MISMATCHES]
    if differing.worst and not any(each is differing.worst for each in listed):
        listed[-1] = differing.worst
    mismatches, farthest = (
        tuple(_mismatch(expected, actual, each, bound) for each in chosen if each)
        for chosen in (listed, [tolerated.worst, *widest])
    )
    return Comparison(mismatches, differing.count, tolerated.count, farthest, nans, kept)


def _without(items: Sequence[T], dropped: Sequence[bool]) -> list[T]:
    return list(compress(items, map(not_, dropped)))


def _mismatch(expected: Json, actual: Json, difference: Difference, bound: Bound) -> Mismatch:
    path, wanted, got = difference
    [ulps] = ulp_distances([wanted], [got])
    relative = relative_distance(wanted, got) if ulps else math.inf
    too_far = bound.times_too_far(*difference)
    return Mismatch(
        format_path(path),
        _shown(wanted),
        _shown(got),
        ulps or None,
        relative if math.isfinite(relative) else None,
        hint(expected, actual, path),
        too_far=too_far if 1 < too_far < math.inf else None,
    )


def _shown(value: Json) -> Json:
    """A value for a report. Of a lazy list, which may hold millions, that is the start."""
    if type(value) is dict:
        return {key: _shown(item) for key, item in value.items()}
    return value[:_LONGEST_SHOWN] if isinstance(value, LazyList) else value
