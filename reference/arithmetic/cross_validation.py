"""Fit and score a model on each fold."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from conformance.suite import Input, Json, Step, require

from .arrays import Floats, floats, require_paired
from .folds import Fold
from .mean import MEAN
from .models import Data, Predictions, kind_of, score
from .scaler import Scaler, fit_scaler, scaled, scaled_queries


class FoldResult(NamedTuple):
    """What one fit made of a fold's test rows."""

    test: Data
    predictions: Predictions
    scores: dict[str, float]


@Step
def fold_scaler(features: Floats, fold: Fold) -> Scaler:
    return fit_scaler(features.take(fold.train, axis=0))


def predict_fold(data: Data, fold: Fold, model: Input) -> Predictions:
    """Fit a model of any kind, and its scaler if it asks for one, on the training rows alone."""
    train, queries = data.take(fold.train), data.features.take(fold.test, axis=0)
    if model.get("standardize"):
        scaler = fold_scaler(data.features, fold)
        train = train._replace(features=scaled(scaler, train.features))
        queries = scaled_queries(scaler, queries)
        require(np.isfinite(train.features).all(), "a standardised feature is not finite")
    return kind_of(model, ()).predict(model, train, queries)


def require_fittable(data: Data, model: Input, metrics: Sequence[str]) -> None:
    require_paired(data.features, data.targets)
    kind_of(model, metrics)


@Step
def score_fold(data: Data, fold: Fold, model: Input, metrics: Sequence[str]) -> FoldResult:
    require_fittable(data, model, metrics)
    test, predictions = data.take(fold.test), predict_fold(data, fold, model)
    return FoldResult(test, predictions, score(test, predictions, metrics))


@Step
def mean_score(results: Sequence[FoldResult], metric: str) -> float:
    return float(MEAN.mean(floats([each.scores[metric] for each in results])))


def cross_validate(
    data: Data, folds: Sequence[Fold], model: Input, metrics: Sequence[str]
) -> dict[str, Json]:
    results = [score_fold(data, fold, model, metrics) for fold in folds]
    return {
        "scores": {metric: [each.scores[metric] for each in results] for metric in metrics},
        "mean": {metric: mean_score(results, metric) for metric in metrics},
    }
