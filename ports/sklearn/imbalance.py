"""The part of the `imbalance` profile that needs no generator."""

from collections.abc import Callable

import numpy as np
from sklearn.metrics import log_loss
from sklearn.model_selection import StratifiedKFold

from estimators import baseline, logistic_regression
from fields import Json, Label, Rows, Unsupported, as_folds, for_queries, require_unshuffled
from scoring import OF_ONE_LABEL

SEPARATED = 1e-9
"""A smaller training loss is next to the fit's own tolerance."""


def exp(values: list[float]) -> Json:
    with np.errstate(over="raise"):
        return {"values": np.exp(np.array(values, dtype=float))}


def log(values: list[float]) -> Json:
    with np.errstate(divide="raise", invalid="raise"):
        return {"values": np.log(np.array(values, dtype=float))}


def stratified_kfold(labels: list[Label], splits: int, seed: int | None) -> Json:
    require_unshuffled(seed)
    return as_folds(StratifiedKFold(splits).split(labels, labels))


def dummy(strategy: str, targets: Json, count: int, seed: int) -> Json:
    if count < 0 or not targets:
        raise ValueError("there must be targets, and count can't be negative")
    fitted = baseline(strategy).fit(np.zeros((len(targets), 1)), targets)
    return {"predictions": for_queries(fitted.predict, [[0.0]] * count)}


def logistic(features: Rows, targets: Json, positive: Label, c: float, queries: Rows) -> Json:
    model = logistic_regression(c, positive).fit(features, targets)
    positives = np.asarray(targets) == positive
    if log_loss(positives, model.decision_function(features)) < SEPARATED:
        raise Unsupported("the classes are separable, and where the fit stops varies with the BLAS")
    # It stops within 1e-12 of the optimum. One more of Newton's steps leaves only rounding.
    model.fitted_.set_params(warm_start=True).fit(features, positives)
    return {
        "model": {"intercept": model.fitted_.intercept_[0], "coefficients": model.fitted_.coef_[0]},
        "probabilities": for_queries(model.decision_function, queries),
    }


def sweep(scores: list[float], positives: list[bool], thresholds: list[float]) -> Json:
    called = [np.greater_equal(scores, threshold) for threshold in thresholds]
    return {
        name: [function(positives, predicted, zero_division=0) for predicted in called]
        for name, function in OF_ONE_LABEL.items()
    }


def percentile(values: list[float], percents: list[float]) -> Json:
    return {"values": np.percentile(np.array(values, dtype=float), percents)}


OPERATIONS: dict[str, Callable[..., Json]] = {
    function.__name__: function
    for function in (exp, log, stratified_kfold, dummy, logistic, sweep, percentile)
}
