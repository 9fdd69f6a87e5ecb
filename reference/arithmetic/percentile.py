"""Percentiles, interpolated between the two nearest values."""

import numpy as np

from conformance.suite import Step, require
from conformance.suite.sums import MultiplyAdd

from .arrays import Floats

INTERPOLATION = MultiplyAdd("interpolation", "the interpolation of a percentile")


@Step
def positions(percents: Floats, count: int) -> Floats:
    """From 0 for the smallest value to count - 1 for the largest."""
    return (percents / 100) * (count - 1)


@Step
def between(a: Floats, b: Floats, t: Floats) -> Floats:
    return INTERPOLATION.multiply_add(t, b - a, a)


@Step
def in_rising_order(values: Floats) -> Floats:
    return np.sort(values)


def percentile(values: Floats, percents: Floats) -> Floats:
    require(len(values), "there are no values")
    require(((percents >= 0) & (percents <= 100)).all(), "a percent is not in 0 to 100")
    rising, at = in_rising_order(values), positions(percents, len(values))
    i = at.astype(np.int64)
    return between(rising[i], rising.take(i + 1, mode="clip"), at - i)
