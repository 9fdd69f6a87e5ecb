"""The kinds of model that cross-validation can fit, and the metrics that score them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from conformance.suite import Input, Json, Refused, Step, require

from .arrays import Flags, Floats, Ints, Label, Targets, floats, labels
from .boosting import fit_boosting, given_settings, predict_boosting
from .dummy import dummy
from .labelling import is_positive
from .linear import linear
from .logistic import fit_logistic, predict_logistic
from .metrics import classification, regression
from .roc import roc
from .tree import tree

LABEL_METRICS = ("accuracy", "precision", "recall", "f1")
CLASSIFIER_METRICS = (*LABEL_METRICS, "auc")
NUMBER_METRICS = ("mse", "rmse", "mae")


class Data(NamedTuple):
    """`positive` is None, and `targets` are floats, for regression."""

    features: Floats
    targets: Targets
    positive: Label | None

    def take(self, numbers: Ints) -> "Data":
        return Data(self.features.take(numbers, axis=0), self.targets[numbers], self.positive)

    def positives(self) -> Flags:
        require(self.positive is not None, "this model needs a positive label")
        return is_positive(self.targets, self.positive)


def given_data(features: Floats, targets: Sequence[Json], positive: Label | None) -> Data:
    if positive is not None:
        return Data(features, labels(targets), positive)
    require(str not in set(map(type, targets)), "labels need a positive label")
    return Data(features, floats(targets), None)


class Predictions(NamedTuple):
    """`probabilities` are None for a model that has none."""

    values: Targets
    probabilities: Floats | None = None

    def ranking(self, positive: Label | None) -> Floats:
        """The probabilities, or else 1 where the prediction is positive and 0 elsewhere."""
        if self.probabilities is None:
            return is_positive(self.values, positive).astype(np.float64)
        return self.probabilities


@dataclass(frozen=True)
class ModelKind:
    """`predict(model, train, queries)` fits the model, and predicts."""

    predict: Callable[[Input, Data, Floats], Predictions]
    metrics: tuple[str, ...]


def _tree(model: Input, train: Data, queries: Floats) -> Predictions:
    require(train.positive is not None, "a tree needs a positive label")
    return Predictions(tree(train.features, train.targets, model["max_depth"], queries)[1])


def _linear(model: Input, train: Data, queries: Floats) -> Predictions:
    require(train.positive is None, "a linear model has no positive label")
    return Predictions(linear(train.features, train.targets, queries)[1])


def _dummy(model: Input, train: Data, queries: Floats) -> Predictions:
    strategy, seed = model["strategy"], model.get("seed", 0)
    suits = (strategy == "mean") == (train.positive is None)
    require(suits, "a dummy's strategy is mean exactly when there is no positive label")
    return Predictions(dummy(strategy, train.targets.tolist(), len(queries), seed))


@Step
def likely(probabilities: Floats) -> Flags:
    return probabilities >= 0.5


def _labelled(train: Data, probabilities: Floats) -> Predictions:
    """The negative label is the training rows' first."""
    positives = train.positives()
    rows = np.where(likely(probabilities), positives.argmax(), positives.argmin())
    return Predictions(train.targets[rows], probabilities)


def _logistic(model: Input, train: Data, queries: Floats) -> Predictions:
    weights = fit_logistic(train.features, train.positives(), model.get("c", 1))
    return _labelled(train, predict_logistic(weights, queries))


def _boosting(model: Input, train: Data, queries: Floats) -> Predictions:
    fitted = fit_boosting(train.features, train.positives(), given_settings(model))
    return _labelled(train, predict_boosting(fitted, queries))


KINDS = {
    "tree": ModelKind(_tree, CLASSIFIER_METRICS),
    "linear": ModelKind(_linear, NUMBER_METRICS),
    "dummy": ModelKind(_dummy, CLASSIFIER_METRICS + NUMBER_METRICS),
    "logistic": ModelKind(_logistic, CLASSIFIER_METRICS),
    "boosting": ModelKind(_boosting, CLASSIFIER_METRICS),
}


def kind_of(model: Input, metrics: Sequence[str]) -> ModelKind:
    """The model's kind, which must be able to give these metrics."""
    if model["kind"] not in KINDS:
        raise Refused(f"unknown model {model['kind']!r}")
    kind = KINDS[model["kind"]]
    for metric in metrics:
        require(metric in kind.metrics, f"unknown metric {metric!r} for a {model['kind']} model")
    return kind


def score(test: Data, predictions: Predictions, metrics: Sequence[str]) -> dict[str, float]:
    if test.positive is None:
        scores = regression(test.targets, predictions.values)
    else:
        scores = classification(test.targets, predictions.values, test.positive)
        if "auc" in metrics:
            curve = roc(predictions.ranking(test.positive), test.positives())
            scores = {**scores, "auc": curve.auc}
    for metric in metrics:
        require(metric in scores, f"the metric {metric!r} doesn't suit these targets")
    return {metric: scores[metric] for metric in metrics}
