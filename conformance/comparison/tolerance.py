"""How far a number may be from the expected one, when the user allows any distance at all."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from conformance.comparison.numbers import relative_distance
from conformance.errors import ConformanceError


@dataclass(frozen=True, slots=True)
class Tolerance:
    """A number passes when it is within any one of the bounds that are set."""

    max_ulps: int | None = None
    rtol: float | None = None
    atol: float | None = None

    def __post_init__(self) -> None:
        for name, bound, kinds, wanted in (
            ("max-ulps", self.max_ulps, int, "a whole number"),
            ("rtol", self.rtol, (int, float), "a finite number"),
            ("atol", self.atol, (int, float), "a finite number"),
        ):
            fits = isinstance(bound, kinds) and not isinstance(bound, bool)
            if bound is not None and not (fits and 0 <= bound <= sys.float_info.max):
                raise ConformanceError(f"{name} must be {wanted}, 0 or more, not {bound!r}.")

    def __bool__(self) -> bool:
        return (self.max_ulps, self.rtol, self.atol) != (None, None, None)

    def admits(
        self, expected: Sequence[float], actual: Sequence[float], ulps: Sequence[int]
    ) -> list[bool]:
        """For each pair of unequal finite numbers, `ulps` apart, whether it passes."""
        max_ulps, rtol, atol = self.max_ulps or 0, self.rtol, self.atol or 0
        if not rtol and not atol:
            return [distance <= max_ulps for distance in ulps]
        return [
            distance <= max_ulps
            or abs(wanted - got) <= atol
            or (rtol is not None and relative_distance(wanted, got) <= rtol)
            for wanted, got, distance in zip(expected, actual, ulps, strict=True)
        ]
