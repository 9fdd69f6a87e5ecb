"""The centre and the spread of a list of scores."""

import numpy as np

from conformance.suite import Step, require

from .arrays import Floats, require_paired
from .mean import MEAN
from .moments import variance, weighted_mean


@Step
def std(scores: Floats, mean: Floats) -> float:
    return float(np.sqrt(variance(scores, mean, len(scores))))


def sample_std(scores: Floats, mean: Floats) -> float | None:
    if len(scores) == 1:
        return None
    return float(np.sqrt(variance(scores, mean, len(scores) - 1)))


def summary(scores: Floats, weights: Floats) -> dict[str, float | None]:
    require_paired(scores, weights)
    require(weights.min() >= 0, f"a weight is negative: {weights.min()}")
    require(weights.any(), "the weights are all 0")
    mean = MEAN.mean(scores)
    return {
        "mean": float(mean),
        "weighted_mean": weighted_mean(scores, weights),
        "std": std(scores, mean),
        "sample_std": sample_std(scores, mean),
        "min": float(scores.min()),
        "max": float(scores.max()),
    }
