"""The ROC curve and the area under it."""

from typing import NamedTuple

import numpy as np

from conformance.suite import Stage, Step, require
from conformance.suite.sums import Sum

from .arrays import Flags, Floats, Ints, require_paired

AREA = Sum("area", "the area under the ROC curve")


class Curve(NamedTuple):
    thresholds: list[float | None]
    fpr: Floats
    tpr: Floats
    auc: float


@Step
def descending(scores: Floats) -> Ints:
    return np.argsort(-scores, kind="stable")


@Step
def distinct(higher: Floats, lower: Floats) -> Flags:
    """Whether two neighbouring scores are separate points."""
    return np.not_equal(higher, lower)


@Step
def first_threshold(top_score: float) -> float | None:
    return None


@Step
def ends_of_points(scores: Floats, order: Ints) -> Flags:
    """For each row in `order` but the last, whether the next starts another point."""
    return distinct(scores[order[:-1]], scores[order[1:]])


@Step
def rates(counts: Ints) -> Floats:
    """The last count is that of the whole class."""
    shares: Floats = counts / counts[-1]
    return shares


def trapezoids(x: Floats, y: Floats) -> float:
    return float(AREA.total(((x[1:] - x[:-1]) * (y[:-1] + y[1:])) / 2))


@Step
def area(x: Floats, y: Floats, scores: Floats, positives: Flags) -> float:
    return trapezoids(x, y)


@Stage
def roc(scores: Floats, positives: Flags) -> Curve:
    require_paired(scores, positives)
    require(positives.any() and not positives.all(), "there is only one class")
    order = descending(scores)
    last = np.flatnonzero(np.append(ends_of_points(scores, order), True))
    tp = np.append(0, np.cumsum(positives[order])[last])
    fp = np.append(0, np.cumsum(~positives[order])[last])
    x, y = rates(fp), rates(tp)
    thresholds = [first_threshold(float(scores[order[0]])), *scores[order[last]].tolist()]
    return Curve(thresholds, x, y, area(x, y, scores, positives))
