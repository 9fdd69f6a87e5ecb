"""The two values in which patterns are looked for, without what the user ignores."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse

from conformance.comparison.patterns.evidence import ROUNDING, is_rounding
from conformance.comparison.tolerance import Tolerance
from conformance.comparison.verdict import Comparison, compare
from conformance.comparison.walk import Difference, differences, pairs
from conformance.values import Json, Path
from conformance.values.lazy import is_list
from conformance.values.numbers import is_finite, same_scalar, ulp_distances
from conformance.values.paths import ANY_INDEX
from conformance.values.wildcards import covers, series

_EARLY = 200
"""So many differences show which labels there are, and how large the numbers."""


@dataclass(frozen=True)
class Sides:
    expected: Json
    actual: Json
    tolerance: Tolerance
    found: Comparison
    _steps: dict[int, dict[Path, list[Json]]] = field(default_factory=dict)

    def numbers(self, scope: Path) -> Iterator[tuple[Path, float, float]]:
        """Each pair of numbers in a scope. Any other difference there is NaN, and fits nothing."""
        for path, wanted, got in pairs(self.expected, self.actual, scope):
            if self.tolerance.ignore and self.tolerance.ignores(path):
                continue
            if is_finite(wanted) and is_finite(got):
                yield path, wanted, got
            elif not same_scalar(wanted, got):
                yield path, math.nan, math.nan

    def near(self, path: Path, wanted: float, got: float) -> bool:
        """Whether two numbers are the same, but for rounding or the user's tolerance."""
        if wanted == got or is_rounding(wanted, got):
            return True
        if abs(wanted - got) <= ROUNDING * self._sizes.get(series(path), 0):
            return True
        [ulps] = ulp_distances([wanted], [got]) if self.tolerance else [0]
        return bool(ulps) and self.tolerance.at(path).admits(wanted, got, ulps)

    def differing(self, scope: Path) -> Iterator[Path]:
        """The places in a scope that differ."""
        paths = (path for path, _, _ in self._differences() if covers(scope, path))
        return filterfalse(self.tolerance.ignores, paths) if self.tolerance.ignore else paths

    def suspects(self, path: Path, length: int) -> Sequence[int]:
        """The indices at which the lists at `path` may differ: all, unless the others are known."""
        if self.found.tolerated or self.tolerance.ignore or not self._kept_all:
            return range(length)
        if (depth := len(path)) not in self._steps:
            steps = self._steps[depth] = {}
            for place, _, _ in self.found.kept:
                steps.setdefault(place[:depth], []).extend(place[depth : depth + 1])
        return sorted(set(self._steps[depth].get(path, ())))

    def count(self, scope: Path) -> int:
        """The mismatches in a scope that a pattern holds for."""
        if scope in ((), (ANY_INDEX,)):
            return self.found.differing
        if self._kept_all or not self.found.tolerated:
            return sum(1 for _ in self.differing(scope))
        values = self.expected, self.actual, self.tolerance
        return compare(*values, fields=[scope], exact_integers=False).differing

    def may_have_moved(self, value: Json) -> bool:
        """False if a differing value is expected at no other place that differs."""
        early = (wanted for _, wanted, _ in self.found.kept[:_EARLY])
        return _is_scalar(value) and (value in early or value in self._displaced)

    @cached_property
    def _sizes(self) -> dict[Path, float]:
        """The largest float of each series, whose rounding the small ones may carry."""
        sizes: dict[Path, float] = {}
        for path, wanted, got in self.found.kept[:_EARLY]:
            if type(wanted) is float and (is_rounding(wanted, got) or is_rounding(-wanted, got)):
                sizes[series(path)] = max(abs(wanted), sizes.get(series(path), 0))
        return sizes

    @cached_property
    def _displaced(self) -> set[Json]:
        return {wanted for _, wanted, _ in self._differences() if _is_scalar(wanted)}

    def _differences(self) -> Iterable[Difference]:
        return self.found.kept if self._kept_all else differences(self.expected, self.actual)

    @property
    def _kept_all(self) -> bool:
        return len(self.found.kept) == self.found.differing


def _is_scalar(value: Json) -> bool:
    return type(value) is not dict and not is_list(value)
