"""Variances and weighted means, along the first axis."""

from reference.arithmetic.arrays import Floats
from reference.arithmetic.sums import Sum
from reference.rules import Rules, Step

MOMENTS = Sum("moments", "variances and weighted means", multiplies=True)


@Step
def variance(rules: Rules, values: Floats, mean: Floats, divisor: int) -> Floats:
    d = values - mean
    return MOMENTS.total(rules, d, d) / divisor


@Step
def weighted_mean(rules: Rules, values: Floats, weights: Floats) -> float:
    return float(MOMENTS.total(rules, weights, values) / MOMENTS.total(rules, weights))
