"""Fit and score a model on each fold."""

from collections.abc import Iterator, Sequence

from reference.arithmetic.arrays import Input, Json, Path, floats, require_paired
from reference.arithmetic.folds import Fold
from reference.arithmetic.models import Data, kind_of, score
from reference.arithmetic.sums import MEAN
from reference.rules import Rules


def fold_scores(
    rules: Rules, data: Data, fold: Fold, model: Input, metrics: Sequence[str]
) -> dict[str, float]:
    require_paired(data.features, data.targets)
    train, test = data.take(fold.train), data.take(fold.test)
    predictions = kind_of(model, metrics).predict(rules, model, train, test.features)
    return score(rules, test, predictions, metrics)


def cross_validate(
    rules: Rules, data: Data, folds: Sequence[Fold], model: Input, metrics: Sequence[str]
) -> dict[str, Json]:
    by_fold = [fold_scores(rules, data, fold, model, metrics) for fold in folds]
    scores = {metric: [each[metric] for each in by_fold] for metric in metrics}
    means = {metric: float(MEAN.mean(rules, floats(scores[metric]))) for metric in metrics}
    return {"scores": scores, "mean": means}


def first_scores(
    rules: Rules, data: Data, folds: Sequence[Fold], model: Input, metrics: Sequence[str]
) -> Iterator[tuple[Path, Json]]:
    """The first fold's part of `cross_validate`, by its place there."""
    for metric, value in fold_scores(rules, data, folds[0], model, metrics).items():
        yield ("scores", metric, 0), value
