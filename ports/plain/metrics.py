"""`classification` and `regression`."""

import math

from . import refusals, sums

Label = str | int
Pairs = list[tuple[Label, Label]]


def confusion(pairs: Pairs, positive: Label) -> dict[str, int]:
    kinds = [(actual == positive, predicted == positive) for actual, predicted in pairs]
    return {
        "tp": kinds.count((True, True)),
        "fp": kinds.count((False, True)),
        "fn": kinds.count((True, False)),
        "tn": kinds.count((False, False)),
    }


def matches(pairs: Pairs) -> int:
    return sum(actual == predicted for actual, predicted in pairs)


def accuracy(pairs: Pairs) -> float:
    return matches(pairs) / len(pairs)


def quotient(numerator: float, denominator: float) -> float:
    return numerator / denominator if denominator else 0.0


def f1(precision: float, recall: float) -> float:
    return quotient((2 * precision) * recall, precision + recall)


def classification(
    actual: list[Label], predicted: list[Label], positive: Label
) -> dict[str, float]:
    refusals.require_paired(actual, predicted)
    pairs = list(zip(actual, predicted, strict=True))
    counts = confusion(pairs, positive)
    precision = quotient(counts["tp"], counts["tp"] + counts["fp"])
    recall = quotient(counts["tp"], counts["tp"] + counts["fn"])
    scores = {"accuracy": accuracy(pairs), "precision": precision, "recall": recall}
    return {**counts, **scores, "f1": f1(precision, recall)}


def mse(errors: list[float]) -> float:
    return sums.mean([e * e for e in errors])


def rmse(errors: list[float]) -> float:
    return math.sqrt(mse(errors))


def mae(errors: list[float]) -> float:
    return sums.mean([abs(e) for e in errors])


def regression(actual: list[float], predicted: list[float]) -> dict[str, float]:
    refusals.require_paired(actual, predicted)
    errors = [float(p) - float(a) for a, p in zip(actual, predicted, strict=True)]
    return {"mse": mse(errors), "rmse": rmse(errors), "mae": mae(errors)}
