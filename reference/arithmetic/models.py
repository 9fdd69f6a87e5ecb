"""The kinds of model that cross-validation can fit, and the metrics that score them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from reference.arithmetic.arrays import Floats, Input, Ints, Json, Label, Targets, floats, labels
from reference.arithmetic.linear import fit_linear, predict_linear
from reference.arithmetic.metrics import classification, regression
from reference.arithmetic.tree import tree
from reference.refusal import Refusal, require
from reference.rules import Rules

LABEL_METRICS = ("accuracy", "precision", "recall", "f1")
NUMBER_METRICS = ("mse", "rmse", "mae")


class Data(NamedTuple):
    """`positive` is None, and `targets` are floats, for regression."""

    features: Floats
    targets: Targets
    positive: Label | None

    def take(self, numbers: Ints) -> "Data":
        return Data(self.features.take(numbers, axis=0), self.targets[numbers], self.positive)


def given_data(features: Floats, targets: Sequence[Json], positive: Label | None) -> Data:
    if positive is not None:
        return Data(features, labels(targets), positive)
    require(str not in set(map(type, targets)), "labels need a positive label")
    return Data(features, floats(targets), None)


class Predictions(NamedTuple):
    values: Targets


@dataclass(frozen=True)
class Kind:
    """`predict(rules, model, train, queries)` fits the model, and predicts."""

    predict: Callable[[Rules, Input, Data, Floats], Predictions]
    metrics: tuple[str, ...]


def _tree(rules: Rules, model: Input, train: Data, queries: Floats) -> Predictions:
    require(train.positive is not None, "a tree needs a positive label")
    return Predictions(tree(rules, train.features, train.targets, model["max_depth"], queries)[1])


def _linear(rules: Rules, model: Input, train: Data, queries: Floats) -> Predictions:
    require(train.positive is None, "a linear model has no positive label")
    weights = fit_linear(rules, train.features, train.targets)
    return Predictions(predict_linear(rules, weights, queries))


KINDS = {"tree": Kind(_tree, LABEL_METRICS), "linear": Kind(_linear, NUMBER_METRICS)}


def kind_of(model: Input, metrics: Sequence[str]) -> Kind:
    """The model's kind, which must be able to give these metrics."""
    if model["kind"] not in KINDS:
        raise Refusal(f"unknown model {model['kind']!r}")
    kind = KINDS[model["kind"]]
    for metric in metrics:
        require(metric in kind.metrics, f"unknown metric {metric!r} for a {model['kind']} model")
    return kind


def score(
    rules: Rules, test: Data, predictions: Predictions, metrics: Sequence[str]
) -> dict[str, float]:
    if test.positive is None:
        scores = regression(rules, test.targets, predictions.values)
    else:
        scores = classification(rules, test.targets, predictions.values, test.positive)
    return {metric: scores[metric] for metric in metrics}
