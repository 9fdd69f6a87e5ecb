"""Other ways to score labels and numbers."""

import math

from conformance.suite import Json, deviation, require
from conformance.suite.generic.printing import print_non_finite, reprinted

from ..arithmetic import metrics
from ..arithmetic.arrays import Floats, Label, Labels, Targets, labels
from ..arithmetic.metrics import Confusion

STRICTLY = "Compare labels by type as well as by value."
NOT_FINITE = "No answer should hold either: mend the step that gives one."


@deviation(
    "rounding",
    metrics.f1,
    "Takes F1 from the counts, as 2tp/(2tp+fp+fn).",
    "Take it from precision and recall: ((2·p)·r)/(p+r).",
    "scikit-learn",
)
def f1_from_counts(counts: Confusion, precision: float, recall: float) -> float:
    return metrics.ratio(2 * counts.tp, 2 * counts.tp + counts.fp + counts.fn)


@deviation(
    "rounding",
    metrics.regression,
    "Takes the MSE as the RMSE squared.",
    "Answer the mean of the squared errors itself.",
    "C#",
)
def mse_from_rmse(actual: Floats, predicted: Floats) -> dict[str, float]:
    scores = metrics.regression.specified(actual, predicted)
    return {**scores, "mse": scores["rmse"] * scores["rmse"]}


def _as_text(values: Labels) -> Labels:
    return labels([str(value) for value in values])


@deviation("logic", metrics.classification, 'Takes 1 and "1" for the same label.', STRICTLY)
def loose_labels(actual: Labels, predicted: Labels, positive: Label) -> dict[str, float]:
    as_text = _as_text(actual), _as_text(predicted), str(positive)
    return metrics.classification.specified(*as_text)


@deviation(
    "logic",
    metrics.accuracy,
    'Takes 1 and "1" for the same label, in the accuracy alone.',
    STRICTLY,
    "Nadesiko3",
)
def loose_accuracy(counts: Confusion, actual: Labels, predicted: Labels) -> float:
    return metrics.accuracy.specified(counts, _as_text(actual), _as_text(predicted))


@deviation(
    "logic",
    metrics.accuracy,
    "Takes the accuracy as (tp+tn)/n, so that one negative label passes for another.",
    "Count the pairs of equal labels.",
)
def accuracy_from_counts(counts: Confusion, actual: Labels, predicted: Labels) -> float:
    return metrics.quotient(counts.tp + counts.tn, len(actual))


@deviation(
    "logic",
    metrics.confusion,
    "Swaps false positives and false negatives, and so precision and recall.",
    "A false positive is predicted positive and actually negative.",
)
def fp_fn_swapped(actual: Labels, predicted: Labels, positive: Label) -> Confusion:
    return metrics.confusion.specified(predicted, actual, positive)


@deviation(
    "logic",
    metrics.positive_scores,
    "Swaps precision and recall, though the counts are right.",
    "Precision is tp/(tp+fp), and recall is tp/(tp+fn).",
)
def precision_recall_swapped(counts: Confusion) -> dict[str, float]:
    return metrics.positive_scores.specified(counts._replace(fp=counts.fn, fn=counts.fp))


@deviation(
    "logic",
    metrics.paired,
    "Cuts actual and predicted values to the shorter list, as zip does.",
    "Refuse lists of different lengths.",
)
def cut_to_shorter(actual: Targets, predicted: Targets) -> tuple[Targets, Targets]:
    return metrics.paired.specified(actual[: len(predicted)], predicted[: len(actual)])


@deviation("logic", metrics.ratio, "Lets 0/0 be NaN.", "Answer 0 when a denominator is 0.")
def nan_for_zero_over_zero(numerator: float, denominator: float) -> float:
    return math.nan if denominator == 0 else metrics.quotient(numerator, denominator)


@deviation(
    "printing",
    print_non_finite,
    "Prints NaN and infinity as null.",
    NOT_FINITE,
    "Node, Haskell, Rust",
    shows_with="nan-for-zero-over-zero",
)
def nan_as_null(output: Json) -> Json:
    return reprinted(lambda value: value if math.isfinite(value) else None, output)


@deviation(
    "printing",
    print_non_finite,
    "Fails to print NaN and infinity, and so refuses.",
    NOT_FINITE,
    "Go",
    shows_with="nan-for-zero-over-zero",
)
def nan_refused(output: Json) -> Json:
    def finite(value: float) -> float:
        require(math.isfinite(value), "JSON has no NaN or infinity")
        return value

    return reprinted(finite, output)
