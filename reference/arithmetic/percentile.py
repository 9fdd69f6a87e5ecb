"""Percentiles, interpolated between the two nearest values."""

import numpy as np

from reference.arithmetic.arrays import Floats
from reference.arithmetic.sums import MultiplyAdd
from reference.refusal import require
from reference.rules import Rules, Step

INTERPOLATION = MultiplyAdd("interpolation", "the interpolation of a percentile")


@Step
def positions(rules: Rules, percents: Floats, count: int) -> Floats:
    """From 0 for the smallest value to count - 1 for the largest."""
    return (percents / 100) * (count - 1)


@Step
def between(rules: Rules, a: Floats, b: Floats, t: Floats) -> Floats:
    return INTERPOLATION.multiply_add(rules, t, b - a, a)


def percentile(rules: Rules, values: Floats, percents: Floats) -> Floats:
    require(len(values), "there are no values")
    require(((percents >= 0) & (percents <= 100)).all(), "a percent is not in 0 to 100")
    rising, at = np.sort(values), positions(rules, percents, len(values))
    i = at.astype(np.int64)
    return between(rules, rising[i], rising.take(i + 1, mode="clip"), at - i)
