"""Variances and weighted means, along the first axis."""

from conformance.suite import Step
from conformance.suite.sums import Sum

from .arrays import Floats

MOMENTS = Sum("moments", "variances and weighted means", multiplies=True)


@Step
def variance(values: Floats, mean: Floats, divisor: int) -> Floats:
    d = values - mean
    return MOMENTS.total(d, d) / divisor


@Step
def weighted_mean(values: Floats, weights: Floats) -> float:
    return float(MOMENTS.total(weights, values) / MOMENTS.total(weights))
