"""A request's models, as scikit-learn's estimators."""

import sys
from collections.abc import Callable
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from fields import Json, Label, Unsupported

BOOSTING_NAMES = {
    "rounds": "max_iter",
    "learning_rate": "learning_rate",
    "max_leaves": "max_leaf_nodes",
    "min_leaf_rows": "min_samples_leaf",
    "max_bins": "max_bins",
}


class AgainstRest(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A binary classifier of `positive`, which otherwise predicts the first other label."""

    def __init__(self, binary: Any, positive: Label | None) -> None:
        self.binary = binary
        self.positive = positive

    def fit(self, features: Any, targets: Any) -> Self:
        positives = np.asarray(targets) == self.positive
        if positives.all() or not positives.any():
            raise ValueError("there is only one class")
        self.classes_ = np.asarray(targets)[[positives.argmin(), positives.argmax()]]
        self.fitted_ = clone(self.binary).fit(features, positives)
        return self

    def predict(self, features: Any) -> Any:
        return self.classes_[self.fitted_.predict(features).astype(int)]

    def decision_function(self, features: Any) -> Any:
        """The probability of `positive`."""
        return self.fitted_.predict_proba(features)[:, 1]


def decision_tree(max_depth: int | None) -> Any:
    if max_depth == 0:  # scikit-learn's least depth is 1.
        return DecisionTreeClassifier(min_samples_split=sys.maxsize // 2)
    return DecisionTreeClassifier(max_depth=max_depth, random_state=0)


def baseline(strategy: str) -> Any:
    if strategy == "stratified":
        raise Unsupported("scikit-learn draws with numpy's generator")
    return DummyRegressor() if strategy == "mean" else DummyClassifier(strategy=strategy)


def logistic_regression(c: float, positive: Label | None) -> Any:
    return AgainstRest(LogisticRegression(C=c, solver="newton-cholesky", tol=1e-12), positive)


def boosted_trees(model: Json, positive: Label | None) -> Any:
    settings = {theirs: model[ours] for ours, theirs in BOOSTING_NAMES.items() if ours in model}
    return AgainstRest(HistGradientBoostingClassifier(early_stopping=False, **settings), positive)


KINDS: dict[str, Callable[[Json, Label | None], Any]] = {
    "tree": lambda model, _: decision_tree(model["max_depth"]),
    "linear": lambda model, _: LinearRegression(),
    "dummy": lambda model, _: baseline(model["strategy"]),
    "logistic": lambda model, positive: logistic_regression(model.get("c", 1), positive),
    "boosting": boosted_trees,
}


def pipeline(model: Json, positive: Label | None) -> Any:
    scaler = StandardScaler() if model.get("standardize") else None
    return Pipeline([("scaler", scaler), ("model", KINDS[model["kind"]](model, positive))])
