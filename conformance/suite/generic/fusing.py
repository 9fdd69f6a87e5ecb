"""The fused multiply-add: a·b + c, rounded once.

Whole numbers give it exactly, but slowly. For many values at once, a·b + c is split exactly into
a double and two small rests. Adding those back rounds twice, which can only matter at a tie.
"""

import numpy as np
from numpy.typing import NDArray

from conformance.suite.generic.summation import FEW_COLUMNS, Total, by_column, lost_in
from conformance.suite.sums import Floats, add_in_order

FEW_VALUES = 40
UNDERFLOWS = 1e-280
LOW_BITS = (1 << 40) - 1


def fused(a: float, b: float, c: float) -> float:
    """Dividing Python's integers is correctly rounded."""
    try:
        (p, q), (r, s), (t, u) = a.as_integer_ratio(), b.as_integer_ratio(), c.as_integer_ratio()
        return (p * r * u + t * q * s) / (q * s * u)
    except (OverflowError, ValueError):  # Something is not finite.
        return a * b + c


_each_fused = np.frompyfunc(fused, 3, 1)


def _halves(x: Floats) -> tuple[Floats, Floats]:
    """Veltkamp's split, into parts whose products are exact."""
    scaled = x * 134217729.0
    high = scaled - (scaled - x)
    return high, x - high


def _product(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """a·b rounded, and exactly what that lacks (Dekker); NaN where that can't be had."""
    (a_high, a_low), (b_high, b_low), product = _halves(a), _halves(b), a * b
    rest = ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low
    if (tiny := np.abs(product) < UNDERFLOWS).any():
        rest[tiny & (a != 0) & (b != 0)] = np.nan
    return product, rest


def _may_be_a_tie(lost: Floats, rest: Floats) -> NDArray[np.bool_]:
    """Whether the two rests' sum was rounded, and to so few digits that it may be half an ULP."""
    both = lost + rest
    short: NDArray[np.bool_] = both.view(np.int64) & LOW_BITS == 0
    short[short] = lost_in(lost[short], rest[short], both[short]) != 0
    return short


def multiply_add(a: Floats, b: Floats, c: Floats) -> Total:
    if np.broadcast(a, b, c).size < FEW_VALUES:
        return np.asarray(_each_fused(a, b, c), float)[()]
    a, b, c = np.broadcast_arrays(a, b, c)
    product, rest = _product(a, b)
    total = product + c
    lost = lost_in(product, c, total)
    total += lost + rest
    if (unsure := _may_be_a_tie(lost, rest) | ~np.isfinite(total)).any():
        total[unsure] = _each_fused(a[unsure], b[unsure], c[unsure])
    return total


def _in_turn(terms: list[float], factors: list[float]) -> float:
    total = 0.0
    for term, factor in zip(terms, factors, strict=True):
        total = fused(term, factor, total)
    return total


def sum_of_products(terms: Floats, factors: Floats | None) -> Total:
    if factors is None:
        return add_in_order(terms, None)
    terms, factors = np.broadcast_arrays(terms, factors)
    if terms.size < FEW_COLUMNS * len(terms):
        return by_column(_in_turn, terms, factors)
    total, unsure = np.zeros(terms.shape[1:]), np.zeros(terms.shape[1:], dtype=bool)
    for start in range(0, len(terms), 64):  # A block's arrays stay in the processor's cache.
        block = (np.ascontiguousarray(each[start : start + 64]) for each in (terms, factors))
        products, rests = _product(*block)
        losses = np.empty_like(rests)
        for i, product in enumerate(products):
            rounded = total + product
            losses[i] = lost = lost_in(total, product, rounded)
            total = rounded + (lost + rests[i])
        unsure |= _may_be_a_tie(losses, rests).any(axis=0)
    if (unsure := unsure | ~np.isfinite(total)).any():
        total[unsure] = by_column(_in_turn, terms[:, unsure], factors[:, unsure])
    return total
