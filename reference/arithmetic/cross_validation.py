"""Fit and score a model on each fold."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from reference.arithmetic.arrays import Floats, Input, Json, Path, floats, require_paired
from reference.arithmetic.folds import Fold
from reference.arithmetic.models import Data, Predictions, kind_of, score
from reference.arithmetic.scaler import Scaler, fit_scaler, scaled, scaled_queries
from reference.arithmetic.sums import MEAN
from reference.refusal import require
from reference.rules import Rules, Step


class Trial(NamedTuple):
    """What one fit made of a fold's test rows."""

    test: Data
    predictions: Predictions
    scores: dict[str, float]


@Step
def fold_scaler(rules: Rules, features: Floats, fold: Fold) -> Scaler:
    return fit_scaler(rules, features.take(fold.train, axis=0))


def predict_fold(rules: Rules, data: Data, fold: Fold, model: Input) -> Predictions:
    """Fit a model of any kind, and its scaler if it asks for one, on the training rows alone."""
    train, queries = data.take(fold.train), data.features.take(fold.test, axis=0)
    if model.get("standardize"):
        scaler = fold_scaler(rules, data.features, fold)
        train = train._replace(features=scaled(rules, scaler, train.features))
        queries = scaled_queries(rules, scaler, queries)
        require(np.isfinite(train.features).all(), "a standardised feature is not finite")
    return kind_of(model, ()).predict(rules, model, train, queries)


def require_fittable(data: Data, model: Input, metrics: Sequence[str]) -> None:
    require_paired(data.features, data.targets)
    kind_of(model, metrics)


def trial(rules: Rules, data: Data, fold: Fold, model: Input, metrics: Sequence[str]) -> Trial:
    require_fittable(data, model, metrics)
    test, predictions = data.take(fold.test), predict_fold(rules, data, fold, model)
    return Trial(test, predictions, score(rules, test, predictions, metrics))


@Step
def mean_score(rules: Rules, trials: Sequence[Trial], metric: str) -> float:
    return float(MEAN.mean(rules, floats([each.scores[metric] for each in trials])))


def cross_validate(
    rules: Rules, data: Data, folds: Sequence[Fold], model: Input, metrics: Sequence[str]
) -> dict[str, Json]:
    trials = [trial(rules, data, fold, model, metrics) for fold in folds]
    return {
        "scores": {metric: [each.scores[metric] for each in trials] for metric in metrics},
        "mean": {metric: mean_score(rules, trials, metric) for metric in metrics},
    }


def each_score(
    rules: Rules, data: Data, folds: Sequence[Fold], model: Input, metrics: Sequence[str]
) -> Iterator[tuple[Path, Json]]:
    """The scores of `cross_validate`, by their place there, computed one fold at a time."""
    for number, fold in enumerate(folds):
        for metric, value in trial(rules, data, fold, model, metrics).scores.items():
            yield ("scores", metric, number), value
