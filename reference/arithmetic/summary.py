"""The centre and the spread of a list of scores."""

import numpy as np

from reference.arithmetic.arrays import Floats, require_paired
from reference.arithmetic.moments import variance, weighted_mean
from reference.arithmetic.sums import MEAN
from reference.refusal import require
from reference.rules import Rules, Step


@Step
def std(rules: Rules, scores: Floats, mean: Floats) -> float:
    return float(np.sqrt(variance(rules, scores, mean, len(scores))))


def sample_std(rules: Rules, scores: Floats, mean: Floats) -> float | None:
    if len(scores) == 1:
        return None
    return float(np.sqrt(variance(rules, scores, mean, len(scores) - 1)))


def summary(rules: Rules, scores: Floats, weights: Floats) -> dict[str, float | None]:
    require_paired(scores, weights)
    require(weights.min() >= 0, f"a weight is negative: {weights.min()}")
    require(weights.any(), "the weights are all 0")
    mean = MEAN.mean(rules, scores)
    return {
        "mean": float(mean),
        "weighted_mean": weighted_mean(rules, scores, weights),
        "std": std(rules, scores, mean),
        "sample_std": sample_std(rules, scores, mean),
        "min": float(scores.min()),
        "max": float(scores.max()),
    }
