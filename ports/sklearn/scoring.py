"""A request's metrics, as scikit-learn's functions and scorers."""

from functools import partial
from typing import Any

import numpy as np
from sklearn import metrics

from fields import Label

LOSSES = {
    "mse": metrics.mean_squared_error,
    "rmse": metrics.root_mean_squared_error,
    "mae": metrics.mean_absolute_error,
}
OF_ONE_LABEL = {
    "precision": metrics.precision_score,
    "recall": metrics.recall_score,
    "f1": metrics.f1_score,
}


def score_function(metric: str, positive: Label | None) -> Any:
    if positive is None:
        return LOSSES[metric]
    if metric == "accuracy":
        return metrics.accuracy_score
    return partial(OF_ONE_LABEL[metric], labels=[positive], average="macro", zero_division=0)


def area(positive: Label, model: Any, features: Any, targets: Any) -> Any:
    """A tree or a dummy is ranked by its predictions, not by its probabilities."""
    if hasattr(model, "decision_function"):
        ranking = model.decision_function(features)
    else:
        ranking = model.predict(features) == positive
    return metrics.roc_auc_score(np.asarray(targets) == positive, ranking)


def scorer(metric: str, positive: Label | None) -> Any:
    """A loss keeps its sign."""
    if metric == "auc" and positive is not None:
        return partial(area, positive)
    function = score_function(metric, positive)
    return lambda model, features, targets: function(targets, model.predict(features))
