"""Other ways to go from several scores, or several folds' predictions, to one."""

from collections.abc import Sequence

import numpy as np

from conformance.suite import Input, deviation

from ..arithmetic import cross_validation, moments, pooled, summary
from ..arithmetic.arrays import Floats, Ints, floats
from ..arithmetic.cross_validation import FoldResult
from ..arithmetic.folds import Fold
from ..arithmetic.models import Data, Predictions, score

PLAIN_MEAN = "Score each fold by itself, and take the plain mean of those scores."


@deviation(
    "logic",
    cross_validation.mean_score,
    "Scores all folds' predictions together, in place of the mean of the folds' scores.",
    PLAIN_MEAN,
)
def pooled_mean(results: Sequence[FoldResult], metric: str) -> float:
    features, targets, positives = zip(*(each.test for each in results), strict=True)
    tested = Data(np.concatenate(features), np.concatenate(targets), positives[0])
    predictions = pooled.joined([each.predictions for each in results])
    return score(tested, predictions, [metric])[metric]


@deviation(
    "logic",
    cross_validation.mean_score,
    "Weights each fold's score by its number of test rows.",
    PLAIN_MEAN,
)
def size_weighted_mean(results: Sequence[FoldResult], metric: str) -> float:
    sizes = floats([len(each.test.targets) for each in results])
    return moments.weighted_mean(floats([each.scores[metric] for each in results]), sizes)


@deviation(
    "logic",
    pooled.pooled,
    "Answers the mean of the folds' scores, in place of the pooled score.",
    "Collect every row's prediction, and score them once.",
)
def pooled_scores_averaged(
    data: Data, folds: Sequence[Fold], model: Input, metrics: Sequence[str]
) -> tuple[Predictions, dict[str, float]]:
    predictions, _ = pooled.pooled.specified(data, folds, model, metrics)
    return predictions, cross_validation.cross_validate(data, folds, model, metrics)["mean"]


@deviation(
    "logic",
    pooled.pooling_order,
    "Lists out-of-fold predictions fold by fold.",
    "Put each prediction at its row's number, and score them in that order.",
)
def pooled_in_fold_order(tested: Ints) -> Ints:
    return np.arange(len(tested))


@deviation(
    "logic",
    summary.std,
    "Divides by n - 1 for a summary's std.",
    "Divide by n for std. Only sample_std divides by n - 1.",
)
def std_divisor_n_minus_one(scores: Floats, mean: Floats) -> float:
    return float(np.sqrt(moments.variance(scores, mean, len(scores) - 1)))
