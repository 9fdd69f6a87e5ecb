"""Mistakes in logistic regression and boosting."""

import numpy as np

from conformance.suite import deviation

from ..arithmetic import bins, boosted_tree, log_loss, logistic
from ..arithmetic.arrays import Flags, Floats
from ..arithmetic.logistic import Point, Problem, point_at

BEST_FIRST = "Split the leaf with the largest gain next, and of equals the oldest."


@deviation(
    "logic",
    logistic.penalties,
    "Penalises the intercept like a coefficient.",
    "Give the intercept a penalty of 0.",
)
def intercept_penalised(c: float, width: int) -> Floats:
    return np.full(width + 1, 1 / c)


@deviation("logic", logistic.penalties, "Takes c for the penalty, not its inverse.", "Use 1/c.")
def c_as_penalty(c: float, width: int) -> Floats:
    return np.append(0.0, np.full(width, c))


@deviation(
    "logic",
    logistic.descend,
    "Always takes the whole Newton step, which may overshoot.",
    "Halve the step until the objective falls.",
)
def no_step_halving(problem: Problem, point: Point, step: Floats) -> Point:
    return point_at(problem, point.weights - step)


@deviation(
    "logic",
    log_loss.base_log_odds,
    "Starts logistic regression and boosting from log-odds of 0.",
    "Start from log(positives / negatives).",
)
def starts_from_zero(positives: Flags) -> float:
    return 0.0


@deviation(
    "logic",
    bins.bin_edges,
    "Takes boosting's quantiles over a feature's distinct values.",
    "Take them over all its values, with repeats.",
)
def bins_of_distinct_values(values: Floats, max_bins: int) -> Floats:
    return bins.bin_edges.specified(np.unique(values), max_bins)


@deviation(
    "logic",
    bins.bin_edges,
    "Lets a feature have max_bins edges, which is one bin too many.",
    "max_bins bins have max_bins - 1 edges.",
)
def one_bin_more(values: Floats, max_bins: int) -> Floats:
    return bins.bin_edges.specified(values, max_bins + 1)


@deviation(
    "logic",
    boosted_tree.fewest_rows,
    "Wants more than min_leaf_rows rows on each side of a boosting split.",
    "Allow a side of exactly min_leaf_rows rows.",
)
def leaf_rows_strictly_more(min_leaf_rows: int) -> int:
    return min_leaf_rows + 1


@deviation(
    "logic",
    boosted_tree.best_cell,
    "Keeps the last of equally good boosting splits.",
    "Replace the best split only with a strictly greater merit.",
)
def last_best_edge(merits: Floats) -> int:
    return len(merits) - 1 - int(merits[::-1].argmax())


@deviation("logic", boosted_tree.next_leaf, "Grows a boosted tree level by level.", BEST_FIRST)
def leaves_level_by_level(gains: list[float]) -> int:
    return [gain > 0 for gain in gains].index(True)


@deviation(
    "logic", boosted_tree.next_leaf, "Splits the newest of leaves with equal gains.", BEST_FIRST
)
def newest_best_leaf(gains: list[float]) -> int:
    return len(gains) - 1 - gains[::-1].index(max(gains))
