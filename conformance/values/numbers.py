"""When two scalars are the same, and how far apart two numbers are."""

import math
import re
from array import array
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from conformance.values.types import Json

NUMBERS = frozenset({int, float})

_MAGNITUDE = 2**63 - 1
_FIRST_OVERFLOW = 2**1024 - 2**970
_NON_FINITE = re.compile(r"[+-]?(nan|inf|infinity)", re.IGNORECASE | re.ASCII)


def is_finite(value: Json) -> bool:
    """Whether this is a number with a finite binary64. A boolean is no number."""
    if type(value) is float:
        return math.isfinite(value)
    return type(value) is int and abs(value) < _FIRST_OVERFLOW


def non_finite(value: Json) -> float | None:
    """The NaN or infinity that a value stands for, bare or as a string."""
    if type(value) is str and _NON_FINITE.fullmatch(value):
        return float(value)
    return value if type(value) is float and not math.isfinite(value) else None


def same_scalar(expected: Json, actual: Json) -> bool:
    if type(expected) is float and not math.isfinite(expected):
        return repr(non_finite(actual)) == repr(expected)
    if type(expected) is type(actual):
        return type(expected) not in (list, dict) and bool(expected == actual)
    return is_finite(expected) and is_finite(actual) and float(expected) == float(actual)


def ulp_distances(expected: Sequence[Json], actual: Sequence[Json]) -> list[int]:
    """The steps from double to double between differing values, pair by pair.

    It is 0 where either is not a finite number. Two long integers can differ and still round to
    one double: they count as one step apart.
    """
    kinds = {*map(type, expected), *map(type, actual)}
    if kinds.isdisjoint(NUMBERS):
        return [0] * len(expected)
    with suppress(OverflowError):
        if kinds <= NUMBERS and all(map(math.isfinite, chain(expected, actual))):
            return _steps(expected, actual)
    return [
        _steps([one], [other])[0] if is_finite(one) and is_finite(other) else 0
        for one, other in zip(expected, actual, strict=True)
    ]


def _steps(expected: Sequence[float], actual: Sequence[float]) -> list[int]:
    return [
        (
            abs(one - other)
            if (one < 0) is (other < 0)
            else (one & _MAGNITUDE) + (other & _MAGNITUDE)
        )
        or 1
        for one, other in zip(_bits(expected), _bits(actual), strict=True)
    ]


def _bits(numbers: Sequence[float]) -> Sequence[int]:
    return memoryview(array("d", numbers)).cast("B").cast("q")


def relative_distance(expected: float, actual: float) -> float:
    """The gap as a share of the expected number, so infinite when that is 0."""
    try:
        return abs(expected - actual) / abs(expected)
    except (ZeroDivisionError, OverflowError):
        return math.inf
