"""Other ways to draw the ROC curve, and to take its area."""

import math

import numpy as np

from conformance.suite import deviation
from conformance.suite.generic.javascript import number_text

from ..arithmetic import roc
from ..arithmetic.arrays import Flags, Floats, Ints, floats
from ..arithmetic.roc import Curve

NULL = "Give the first point a null threshold."
ONE_POINT = "Make one point for each distinct score, after the last row that has it."
TRAPEZOIDS = "Add up the trapezoids between the curve's points, from the rounded rates."
ORIGIN = "Start the curve at (0, 0), with a null threshold."


@deviation(
    "logic",
    roc.distinct,
    "Makes a point for each row, tied or not.",
    ONE_POINT,
)
def ties_not_merged(higher: Floats, lower: Floats) -> Flags:
    return np.ones(len(higher), dtype=bool)


@deviation(
    "logic",
    roc.distinct,
    "Makes one point of scores that are within about 1e-9.",
    "Merge only scores that are exactly equal.",
)
def near_ties_merged(higher: Floats, lower: Floats) -> Flags:
    return np.abs(higher - lower) > 1e-9


@deviation(
    "convention", roc.first_threshold, "Starts the curve at infinity.", NULL, "Ruby, scikit-learn"
)
def first_threshold_infinity(top_score: float) -> float:
    return math.inf


@deviation(
    "convention", roc.first_threshold, "Starts the curve at the top score plus 1.", NULL, "Go"
)
def first_threshold_plus_one(top_score: float) -> float:
    return top_score + 1


@deviation(
    "logic",
    roc.descending,
    "Sorts the scores as text, so that 9 comes above 10.",
    "Give the sort a numeric comparison.",
)
def scores_sorted_as_text(scores: Floats) -> Ints:
    texts = [number_text(score) for score in scores.tolist()]
    return np.array(sorted(range(len(texts)), key=texts.__getitem__, reverse=True))


@deviation(
    "logic",
    roc.ends_of_points,
    "Merges tied scores only where their rows are neighbours in the input.",
    ONE_POINT,
)
def only_adjacent_ties_merged(scores: Floats, order: Ints) -> Flags:
    apart: Flags = np.diff(order) != 1
    return roc.ends_of_points.specified(scores, order) | apart


def _from_ranks(ranks: Floats, positives: Flags) -> float:
    """Mann and Whitney's U over the number of pairs. Ranks are halves, so their sum is exact."""
    p = int(np.count_nonzero(positives))
    return (math.fsum(ranks[positives]) - p * (p + 1) / 2) / (p * (len(positives) - p))


@deviation(
    "rounding",
    roc.area,
    "Takes the AUC from the positives' ranks, or from counts of pairs, and divides once.",
    TRAPEZOIDS,
)
def auc_by_rank_sum(x: Floats, y: Floats, scores: Floats, positives: Flags) -> float:
    rising = np.sort(scores)
    ranks = (rising.searchsorted(scores, "left") + rising.searchsorted(scores, "right") + 1) / 2
    return _from_ranks(ranks, positives)


@deviation(
    "logic",
    roc.area,
    "Takes the AUC from ranks, and ranks tied scores in row order.",
    "Give tied scores the mean of their ranks, or add up the curve's trapezoids.",
)
def auc_ties_ranked_by_row(x: Floats, y: Floats, scores: Floats, positives: Flags) -> float:
    return _from_ranks(floats(scores.argsort(kind="stable").argsort() + 1), positives)


@deviation("logic", roc.roc, "Leaves out the curve's first point, but not its area.", ORIGIN)
def first_point_not_listed(scores: Floats, positives: Flags) -> Curve:
    thresholds, x, y, auc = roc.roc.specified(scores, positives)
    return Curve(thresholds[1:], x[1:], y[1:], auc)


@deviation(
    "logic", roc.roc, "Leaves out the curve's first point, and the area up to the next.", ORIGIN
)
def no_first_point(scores: Floats, positives: Flags) -> Curve:
    thresholds, x, y, _ = roc.roc.specified(scores, positives)
    return Curve(thresholds[1:], x[1:], y[1:], roc.trapezoids(x[1:], y[1:]) if len(x) > 2 else 0.0)
