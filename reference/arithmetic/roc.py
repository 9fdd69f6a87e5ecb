"""The ROC curve and the area under it."""

from typing import NamedTuple

import numpy as np

from reference.arithmetic.arrays import Flags, Floats, Ints, require_paired
from reference.arithmetic.sums import Sum
from reference.refusal import require
from reference.rules import Rules, Stage, Step

AREA = Sum("area", "the area under the ROC curve")


class Curve(NamedTuple):
    thresholds: list[float | None]
    fpr: Floats
    tpr: Floats
    auc: float


@Step
def descending(rules: Rules, scores: Floats) -> Ints:
    return np.argsort(-scores, kind="stable")


@Step
def distinct(rules: Rules, higher: Floats, lower: Floats) -> Flags:
    """Whether two neighbouring scores are separate points."""
    return np.not_equal(higher, lower)


@Step
def first_threshold(rules: Rules, top_score: float) -> float | None:
    return None


@Stage
def roc(rules: Rules, scores: Floats, positives: Flags) -> Curve:
    require_paired(scores, positives)
    require(positives.any() and not positives.all(), "there is only one class")
    order = descending(rules, scores)
    scores, positives = scores[order], positives[order]
    last = np.flatnonzero(np.append(distinct(rules, scores[:-1], scores[1:]), True))
    tp = np.append(0, np.cumsum(positives)[last])
    fp = np.append(0, np.cumsum(~positives)[last])
    x, y = fp / fp[-1], tp / tp[-1]
    auc = AREA.total(rules, ((x[1:] - x[:-1]) * (y[:-1] + y[1:])) / 2)
    thresholds = [first_threshold(rules, float(scores[0])), *scores[last].tolist()]
    return Curve(thresholds, x, y, float(auc))
