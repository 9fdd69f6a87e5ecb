"""Other ways to compute a variance or a weighted mean."""

import numpy as np

from conformance.suite import deviation

from ..arithmetic import moments
from ..arithmetic.arrays import Floats
from ..arithmetic.moments import MOMENTS

TWO_PASSES = "Take the mean first, then add up the squared differences from it."


@deviation(
    "rounding",
    moments.variance,
    "Takes a variance as the mean square less the squared mean, which cancels.",
    TWO_PASSES,
)
def one_pass_variance(values: Floats, mean: Floats, divisor: int) -> Floats:
    n = len(values)
    variance = np.maximum(MOMENTS.total(values, values) / n - mean * mean, 0.0)
    return variance if divisor == n else variance * n / divisor


@deviation(
    "rounding", moments.variance, "Updates a variance term by term, as Welford does.", TWO_PASSES
)
def welford_variance(values: Floats, mean: Floats, divisor: int) -> Floats:
    running, squares = np.zeros_like(mean), np.zeros_like(mean)
    for count, value in enumerate(values, 1):
        d = value - running
        running = running + d / count
        squares = squares + d * (value - running)
    return squares / divisor


@deviation(
    "rounding",
    moments.weighted_mean,
    "Divides each weight by their total before it multiplies.",
    "Add up weight · score, and divide once by the sum of the weights.",
)
def weights_normalised_first(values: Floats, weights: Floats) -> float:
    return float(MOMENTS.total(weights / MOMENTS.total(weights), values))
