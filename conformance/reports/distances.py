"""How far apart a mismatch's two values are, and which of several mismatches tells most."""

from collections.abc import Iterable
from enum import IntEnum
from fractions import Fraction

from conformance.reports.values import spell
from conformance.result import Mismatch
from conformance.values import Absent

_FAR = 10**9
"""From this many ULP on, the count says nothing: beside zero, a rounding error is as many."""


class Gap(IntEnum):
    """What parts two values, from the least telling to the most."""

    DIGITS = 1
    AMOUNT = 2
    COUNT = 3
    VALUE = 4
    SHAPE = 5


def gap(mismatch: Mismatch) -> Gap:
    sides = mismatch.expected, mismatch.actual
    if mismatch.ulps is None:
        shaped = any(side is Absent.ABSENT or isinstance(side, list | dict) for side in sides)
        return Gap.SHAPE if shaped else Gap.VALUE
    if type(mismatch.expected) is int and mismatch.actual == int(mismatch.actual):
        return Gap.COUNT
    return Gap.DIGITS if mismatch.ulps < _FAR else Gap.AMOUNT


def worst(mismatches: Iterable[Mismatch]) -> Mismatch | None:
    return max(mismatches, key=_rank, default=None)


def amount(mismatch: Mismatch) -> str:
    """`4 ULP`, or the plain difference where that unit would mislead. Only for two numbers."""
    if gap(mismatch) is Gap.DIGITS:
        return f"{mismatch.ulps:,} ULP"
    if gap(mismatch) is Gap.COUNT:
        return spell(off_by(mismatch))
    return f"{abs(float(mismatch.actual) - float(mismatch.expected)):.2g}"


def off_by(mismatch: Mismatch) -> int:
    """The difference between two counts or indices."""
    return abs(int(mismatch.actual) - int(mismatch.expected))


def distance(mismatch: Mismatch) -> str:
    """`4 ULP, relative 4.7e-16` or `off by 1`. Empty unless both sides are numbers."""
    if mismatch.ulps is None:
        return ""
    words = amount(mismatch) if gap(mismatch) is Gap.DIGITS else f"off by {amount(mismatch)}"
    relative = mismatch.relative
    if gap(mismatch) is Gap.COUNT or relative is None or not 0 < relative < float("inf"):
        return words
    return f"{words}, relative {relative:.2g}"


def _rank(mismatch: Mismatch) -> tuple[Gap, Fraction | int]:
    kind = gap(mismatch)
    if kind in (Gap.AMOUNT, Gap.COUNT):
        expected, actual = Fraction(mismatch.expected), Fraction(mismatch.actual)
        # Relative to a large value and absolute beside zero, where noise must not come first.
        return kind, abs(actual - expected) / (1 + abs(expected))
    return kind, mismatch.ulps or 0
