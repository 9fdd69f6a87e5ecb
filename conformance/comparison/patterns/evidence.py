"""How unlikely it is that values fit a pattern by chance, in bits."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from conformance.values import Json
from conformance.values.numbers import is_finite
from conformance.values.pattern import Pattern

ENOUGH = 8
DIGIT = math.log2(10)
ROUNDING = 1e-12
"""The relative distance up to which two numbers differ only by rounding."""

_MOST_BITS = 40
_MOST_WITNESSES = 64
_SIMPLE = range(1, 1001)


class Fit(NamedTuple):
    """A pattern that holds, and the evidence that this is no chance."""

    pattern: Pattern
    bits: float


class Witnesses(set[Json]):
    """Values that fit a pattern. One that repeats is no more evidence, and a few dozen suffice."""

    def note(self, value: Json) -> None:
        if len(self) < _MOST_WITNESSES:
            self.add(value)


def is_rounding(one: Json, other: Json) -> bool:
    floats = float in (type(one), type(other)) and is_finite(one) and is_finite(other)
    return floats and math.isclose(one, other, rel_tol=ROUNDING)


def digits(number: float) -> int:
    """The significant digits of a number's shortest spelling."""
    return len(repr(number).partition("e")[0].replace(".", "").strip("-0"))


def information(value: Json) -> float:
    """The bits that it takes to guess a scalar. A share such as 5/7 is as easy as its two parts."""
    if not is_finite(value):
        return ENOUGH if type(value) is str and len(value) > 1 else DIGIT if value else 1
    size = abs(float(value))
    if size in (0, 1):
        return 1
    bits = min(DIGIT * digits(size), _MOST_BITS)
    if size < _SIMPLE.stop:
        for below in _SIMPLE:
            if math.isclose(above := round(size * below), size * below, rel_tol=1e-14):
                return min(bits, math.log2(above * below) + 2)
    return bits


def total(values: Iterable[Json], bonus: float = 0) -> float:
    return math.fsum(information(value) + bonus for value in values)
