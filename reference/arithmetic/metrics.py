"""Scores of predicted labels and of predicted numbers."""

from typing import NamedTuple

import numpy as np

from conformance.suite import Stage, Step
from conformance.suite.sums import Mean

from .arrays import Floats, Label, Labels, Targets, require_paired
from .labelling import is_positive

ERRORS = Mean("errors", "the means of squared and absolute errors", multiplies=True)


class Confusion(NamedTuple):
    tp: int
    fp: int
    fn: int
    tn: int


@Step
def paired(actual: Targets, predicted: Targets) -> tuple[Targets, Targets]:
    require_paired(actual, predicted)
    return actual, predicted


@Step
def confusion(actual: Labels, predicted: Labels, positive: Label) -> Confusion:
    actually, called = is_positive(actual, positive), is_positive(predicted, positive)
    tp = int(np.count_nonzero(actually & called))
    fp = int(np.count_nonzero(called)) - tp
    fn = int(np.count_nonzero(actually)) - tp
    return Confusion(tp, fp, fn, tn=len(actual) - tp - fp - fn)


@Step
def quotient(numerator: float, denominator: float) -> float:
    return numerator / denominator


@Step
def accuracy(counts: Confusion, actual: Labels, predicted: Labels) -> float:
    return quotient(int(np.count_nonzero(actual == predicted)), len(actual))


@Step
def ratio(numerator: float, denominator: float) -> float:
    return 0.0 if denominator == 0 else quotient(numerator, denominator)


@Step
def f1(counts: Confusion, precision: float, recall: float) -> float:
    return ratio((2 * precision) * recall, precision + recall)


@Step
def positive_scores(counts: Confusion) -> dict[str, float]:
    precision = ratio(counts.tp, counts.tp + counts.fp)
    recall = ratio(counts.tp, counts.tp + counts.fn)
    return {"precision": precision, "recall": recall, "f1": f1(counts, precision, recall)}


@Stage
def classification(actual: Labels, predicted: Labels, positive: Label) -> dict[str, float]:
    actual, predicted = paired(actual, predicted)
    counts = confusion(actual, predicted, positive)
    return {
        **counts._asdict(),
        "accuracy": accuracy(counts, actual, predicted),
        **positive_scores(counts),
    }


@Stage
def regression(actual: Floats, predicted: Floats) -> dict[str, float]:
    actual, predicted = paired(actual, predicted)
    errors = predicted - actual
    mse = ERRORS.mean(errors, errors)
    mae = ERRORS.mean(np.abs(errors))
    return {"mse": float(mse), "rmse": float(np.sqrt(mse)), "mae": float(mae)}
