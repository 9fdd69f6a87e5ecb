"""Quotients of counts that are kept as exact ratios, and become doubles late.

Clojure's `/` gives such a ratio, and its `double` rounds that to 16 decimal digits first.
"""

from collections.abc import Callable
from decimal import Context
from functools import lru_cache

import numpy as np

from conformance.suite import deviation

from ..arithmetic import metrics, roc, split
from ..arithmetic.arrays import Floats, Ints, whole_sum

DOUBLES_FIRST = "Convert both counts to doubles, and then divide."
IN_DOUBLES = "Take every share, Gini index and product in doubles, in the specified order."
DECIMAL64 = Context(prec=16)


@lru_cache(1 << 14)
def through_16_digits(numerator: int, denominator: int) -> float:
    return float(DECIMAL64.divide(numerator, denominator))


def _each(divide: Callable[[int, int], float], numerators: Ints, denominators: Ints) -> Floats:
    """Python's integers are given to `divide`, so no product of theirs overflows."""
    return np.asarray(np.frompyfunc(divide, 2, 1)(numerators, denominators), dtype=np.float64)


@deviation(
    "rounding",
    metrics.quotient,
    "Takes accuracy, precision and recall as ratios, which become doubles through 16 digits.",
    DOUBLES_FIRST,
    "Clojure's ratios",
)
def scores_through_16_digits(numerator: float, denominator: float) -> float:
    if isinstance(numerator, int) and isinstance(denominator, int):
        return through_16_digits(numerator, denominator)
    return numerator / denominator


@deviation(
    "rounding",
    roc.rates,
    "Takes the curve's rates as ratios, which become doubles through 16 digits, as Clojure's do.",
    DOUBLES_FIRST,
)
def rates_through_16_digits(counts: Ints) -> Floats:
    return _each(through_16_digits, counts, counts[-1])


@deviation(
    "rounding",
    split.shares,
    "Takes a side's shares as ratios, which become doubles through 16 digits, as Clojure's do.",
    DOUBLES_FIRST,
)
def shares_through_16_digits(counts: Ints) -> Floats:
    return _each(through_16_digits, counts, whole_sum(counts))


def _exact_impurity(counts: Ints) -> tuple[Ints, Ints]:
    """The numerator and the denominator. size·gini is size - (the sum of count·count)/size."""
    size_l, size_r = whole_sum(counts).astype(object).reshape(2, -1)
    squares_l, squares_r = whole_sum(counts * counts).astype(object).reshape(2, -1)
    denominator = size_l * size_r * (size_l + size_r)
    return denominator - squares_l * size_r - squares_r * size_l, denominator


@deviation(
    "rounding",
    split.impurity,
    "Takes a split's impurity as a ratio, which becomes a double through 16 digits, as Clojure's "
    "does.",
    IN_DOUBLES,
)
def impurity_through_16_digits(counts: Ints, gini_l: Floats, gini_r: Floats) -> Floats:
    return _each(through_16_digits, *_exact_impurity(counts))


@deviation(
    "rounding", split.impurity, "Takes a split's impurity exactly, and rounds it once.", IN_DOUBLES
)
def exact_impurity(counts: Ints, gini_l: Floats, gini_r: Floats) -> Floats:
    return _each(int.__truediv__, *_exact_impurity(counts))
