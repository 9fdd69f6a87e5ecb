"""How much the values that a deviation reproduces speak against a fit by luck."""

import math
from collections.abc import Iterable

from conformance.comparison.walk import Difference
from conformance.values import Json
from conformance.values.numbers import is_finite, ulp_distances

MARGIN = 9
"""The bits by which a cause must beat the number of sets that were tried: one chance in 500."""
CASE_BITS = 2
"""For moving the right values of a case at all, and leaving the others alone."""
MOST_BITS = 6
"""For one value, however far it moves: unknown deviations land on the same few numbers."""
LONG_NUMBER = 12
DIGITS = 6
"""Inputs whose numbers agree to so many digits are one piece of evidence."""


class Weight:
    """The `cases` so far, and the bits of each distinct one of their `values`."""

    def __init__(self, is_rounding: bool) -> None:
        self._plain_bits = CASE_BITS * (1 if is_rounding else 2)
        self.cases: set[str] = set()
        self.values: dict[float | str, float] = {}

    def add(self, id: str, moved: Iterable[Difference]) -> None:
        self.cases.add(id)
        for _, before, after in moved:
            if type(after) is float and is_finite(after) and len(repr(after)) > LONG_NUMBER:
                far = ulp_distances([before], [after])[0] if is_finite(before) else math.inf
                self.values.setdefault(after, min(MOST_BITS, math.log2(1 + 2 * far)))
            else:  # Labels, indices and round numbers count once in a case.
                self.values.setdefault(id, self._plain_bits)

    def beats(self, tried: float) -> bool:
        total = CASE_BITS * len(self.cases) + sum(self.values.values())
        return total >= math.log2(tried) + MARGIN


def blurred(value: Json) -> Json:
    """The same for all inputs that lie beside one constant, and differ in nothing else."""
    if isinstance(value, dict):
        return {key: blurred(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(blurred, value))
    return f"{value:.{DIGITS}g}" if type(value) is float else value


def are_close(differences: Iterable[Difference], share: float) -> bool:
    return all(
        is_finite(a) and is_finite(b) and math.isclose(a, b, rel_tol=share)
        for _, a, b in differences
    )


def is_last_bits(differences: Iterable[Difference]) -> bool:
    return are_close(differences, 1e-13)
