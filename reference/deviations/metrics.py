"""Other ways to score labels and numbers."""

import math

from reference.arithmetic import metrics
from reference.arithmetic.arrays import Floats, Label, Labels, Targets, labels
from reference.arithmetic.metrics import Confusion
from reference.deviations.deviation import deviation
from reference.rules import Rules

STRICTLY = "Compare labels by type as well as by value."


@deviation(
    "rounding",
    metrics.f1,
    "Takes F1 from the counts, as 2tp/(2tp+fp+fn).",
    "Take it from precision and recall: ((2·p)·r)/(p+r).",
    "scikit-learn",
)
def f1_from_counts(rules: Rules, counts: Confusion, precision: float, recall: float) -> float:
    return metrics.ratio(rules, 2 * counts.tp, 2 * counts.tp + counts.fp + counts.fn)


@deviation(
    "rounding",
    metrics.regression,
    "Takes the MSE as the RMSE squared.",
    "Answer the mean of the squared errors itself.",
    "C#",
)
def mse_from_rmse(rules: Rules, actual: Floats, predicted: Floats) -> dict[str, float]:
    scores = metrics.regression.specified(rules, actual, predicted)
    return {**scores, "mse": scores["rmse"] * scores["rmse"]}


def _as_text(values: Labels) -> Labels:
    return labels([str(value) for value in values])


@deviation("logic", metrics.classification, 'Takes 1 and "1" for the same label.', STRICTLY)
def loose_labels(
    rules: Rules, actual: Labels, predicted: Labels, positive: Label
) -> dict[str, float]:
    as_text = _as_text(actual), _as_text(predicted), str(positive)
    return metrics.classification.specified(rules, *as_text)


@deviation(
    "logic",
    metrics.accuracy,
    'Takes 1 and "1" for the same label, in the accuracy alone.',
    STRICTLY,
    "Nadesiko3",
)
def loose_accuracy(rules: Rules, actual: Labels, predicted: Labels) -> float:
    return metrics.accuracy.specified(rules, _as_text(actual), _as_text(predicted))


@deviation(
    "logic",
    metrics.confusion,
    "Swaps false positives and false negatives, and so precision and recall.",
    "A false positive is predicted positive and actually negative.",
)
def fp_fn_swapped(rules: Rules, actual: Labels, predicted: Labels, positive: Label) -> Confusion:
    return metrics.confusion.specified(rules, predicted, actual, positive)


@deviation(
    "logic",
    metrics.paired,
    "Cuts actual and predicted values to the shorter list, as zip does.",
    "Refuse lists of different lengths.",
)
def cut_to_shorter(rules: Rules, actual: Targets, predicted: Targets) -> tuple[Targets, Targets]:
    return metrics.paired.specified(rules, actual[: len(predicted)], predicted[: len(actual)])


@deviation("logic", metrics.ratio, "Lets 0/0 be NaN.", "Answer 0 when a denominator is 0.")
def nan_for_zero_over_zero(rules: Rules, numerator: float, denominator: float) -> float:
    return math.nan if denominator == 0 else numerator / denominator
