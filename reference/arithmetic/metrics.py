"""Scores of predicted labels and of predicted numbers."""

from typing import NamedTuple

import numpy as np

from reference.arithmetic.arrays import Floats, Label, Labels, Targets, require_paired
from reference.arithmetic.labelling import is_positive
from reference.arithmetic.sums import Mean
from reference.rules import Rules, Stage, Step

ERRORS = Mean("errors", "the means of squared and absolute errors", multiplies=True)


class Confusion(NamedTuple):
    tp: int
    fp: int
    fn: int
    tn: int


@Step
def paired(rules: Rules, actual: Targets, predicted: Targets) -> tuple[Targets, Targets]:
    require_paired(actual, predicted)
    return actual, predicted


@Step
def confusion(rules: Rules, actual: Labels, predicted: Labels, positive: Label) -> Confusion:
    actually, called = is_positive(actual, positive), is_positive(predicted, positive)
    tp = int(np.count_nonzero(actually & called))
    fp = int(np.count_nonzero(called)) - tp
    fn = int(np.count_nonzero(actually)) - tp
    return Confusion(tp, fp, fn, tn=len(actual) - tp - fp - fn)


@Step
def accuracy(rules: Rules, actual: Labels, predicted: Labels) -> float:
    return int(np.count_nonzero(actual == predicted)) / len(actual)


@Step
def ratio(rules: Rules, numerator: float, denominator: float) -> float:
    return 0.0 if denominator == 0 else numerator / denominator


@Step
def f1(rules: Rules, counts: Confusion, precision: float, recall: float) -> float:
    return ratio(rules, (2 * precision) * recall, precision + recall)


def positive_scores(rules: Rules, counts: Confusion) -> dict[str, float]:
    precision = ratio(rules, counts.tp, counts.tp + counts.fp)
    recall = ratio(rules, counts.tp, counts.tp + counts.fn)
    return {"precision": precision, "recall": recall, "f1": f1(rules, counts, precision, recall)}


@Stage
def classification(
    rules: Rules, actual: Labels, predicted: Labels, positive: Label
) -> dict[str, float]:
    actual, predicted = paired(rules, actual, predicted)
    counts = confusion(rules, actual, predicted, positive)
    return {
        **counts._asdict(),
        "accuracy": accuracy(rules, actual, predicted),
        **positive_scores(rules, counts),
    }


@Stage
def regression(rules: Rules, actual: Floats, predicted: Floats) -> dict[str, float]:
    actual, predicted = paired(rules, actual, predicted)
    errors = predicted - actual
    mse = ERRORS.mean(rules, errors, errors)
    mae = ERRORS.mean(rules, np.abs(errors))
    return {"mse": float(mse), "rmse": float(np.sqrt(mse)), "mae": float(mae)}
