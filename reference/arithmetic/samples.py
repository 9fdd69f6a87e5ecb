"""Predictions beside the truth, scored on many choices of their rows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from conformance.suite import Json, require

from .arrays import Ints, Label, Targets, floats, labels, require_paired, whole_sum
from .labelling import class_codes, is_positive
from .metrics import Confusion, classification, positive_scores, regression
from .models import CLASSIFIER_METRICS, LABEL_METRICS, NUMBER_METRICS
from .roc import roc

Scorer: TypeAlias = Callable[[Ints], float]
"""Gives the score of the rows with these numbers."""


class Sample(NamedTuple):
    """For `auc`, `predicted` are scores."""

    actual: Targets
    predicted: Targets
    positive: Label | None
    metric: str


def _numbers(values: Sequence[Json], metric: str) -> Targets:
    require(str not in set(map(type, values)), f"{metric} needs numbers")
    return floats(values)


def given_sample(
    actual: Sequence[Json], predicted: Sequence[Json], positive: Label | None, metric: str
) -> Sample:
    require_paired(actual, predicted)
    known = NUMBER_METRICS if positive is None else CLASSIFIER_METRICS
    side = "without" if positive is None else "with"
    require(metric in known, f"unknown metric {metric!r} {side} a positive label")
    return Sample(
        _numbers(actual, metric) if positive is None else labels(actual),
        labels(predicted) if metric in LABEL_METRICS else _numbers(predicted, metric),
        positive,
        metric,
    )


def _label_scorer(sample: Sample, positive: Label) -> Scorer:
    """Each distinct pair of labels is judged once. After that, scoring is counting."""
    actual, predicted, _, metric = sample
    pairs, _ = class_codes(list(zip(actual, predicted, strict=True)))
    firsts = np.unique(pairs, return_index=True)[1]
    judged = [classification(actual[[i]], predicted[[i]], positive) for i in firsts]
    names = (*Confusion._fields, "accuracy")
    marks = np.array([[each[name] for name in names] for each in judged], dtype=np.int64)

    def score(rows: Ints) -> float:
        times = np.bincount(pairs.take(rows), minlength=len(marks))
        *counts, equal = whole_sum(times[:, None] * marks).tolist()
        if metric == "accuracy":
            return float(equal / len(rows))
        return positive_scores(Confusion(*counts))[metric]

    return score


def scorer(sample: Sample) -> Scorer:
    actual, predicted, positive, metric = sample
    if positive is None:
        return lambda rows: regression(actual[rows], predicted[rows])[metric]
    if metric == "auc":
        positives = is_positive(actual, positive)
        return lambda rows: roc(predicted[rows], positives[rows]).auc
    return _label_scorer(sample, positive)
