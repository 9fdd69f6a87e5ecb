"""`exp` and `log` from the basic operations, since platforms' own differ in the last digit."""

import math

import numpy as np

from conformance.suite import Step
from conformance.suite.sums import MultiplyAdd

from .arrays import Floats

SERIES = MultiplyAdd("series", "the series of exp and log")

LN2_HIGH = 0.6931471803691238
"""The first 32 bits of ln 2, so that its product with an exponent is exact."""
LN2_LOW = 1.9082149292705877e-10
LOG2_E = 1.4426950408889634
SQRT_HALF = 0.7071067811865476
LARGEST_EXPONENT = 709.782712893384
"""Above it, e^x is past the largest double."""

EXP_TERMS = [1 / math.factorial(n) for n in range(13, 1, -1)]
LOG_TERMS = [2 / n for n in range(21, 1, -2)]


def horner(terms: list[float], x: Floats) -> Floats:
    value = np.full_like(x, terms[0])
    for term in terms[1:]:
        value = SERIES.multiply_add(value, x, np.array(term))
    return value


def add_three(large: Floats | float, middle: Floats, small: Floats) -> Floats:
    """What the first addition rounds away is recovered, and joins the small term."""
    head = large + middle
    return head + (((large - head) + middle) + small)


@Step
def exp(x: Floats) -> Floats:
    """x = k·ln 2 + r, and e^r = 1 + r + r²·(1/2! + r/3! + ...)."""
    x = np.maximum(x, -746.0)
    k = np.floor(x * LOG2_E + 0.5)
    high, low = x - k * LN2_HIGH, k * LN2_LOW
    r = high - low
    tail = SERIES.multiply_add(r * r, horner(EXP_TERMS, r), -low)
    return np.ldexp(add_three(1.0, high, tail), k.astype(np.int32))


@Step
def log(x: Floats) -> Floats:
    """x = (1 + f)·2^k, and ln(1 + f) = 2·(s + s³/3 + ...) with s = f/(2 + f)."""
    m, k = np.frexp(x)
    small = m < SQRT_HALF
    f, k = np.where(small, 2 * m, m) - 1, k - small
    s, half_square = f / (2 + f), (f * f) / 2
    z = s * s
    rest = SERIES.multiply_add(z, horner(LOG_TERMS, z), half_square)
    tail = SERIES.multiply_add(s, rest, k * LN2_LOW) - half_square
    return add_three(k * LN2_HIGH, f, tail)
