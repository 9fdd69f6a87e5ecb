"""Mistakes in the ROC curve."""

import math

import numpy as np

from reference.arithmetic import roc
from reference.arithmetic.arrays import Flags, Floats, Ints
from reference.deviations.deviation import deviation
from reference.deviations.javascript import number_text
from reference.rules import Rules

NULL = "Give the first point a null threshold."


@deviation(
    "logic",
    roc.distinct,
    "Makes a point for each row, tied or not.",
    "Make one point for each distinct score, after the last row that has it.",
)
def ties_not_merged(rules: Rules, higher: Floats, lower: Floats) -> Flags:
    return np.ones(len(higher), dtype=bool)


@deviation(
    "logic",
    roc.distinct,
    "Makes one point of scores that are within about 1e-9.",
    "Merge only scores that are exactly equal.",
)
def near_ties_merged(rules: Rules, higher: Floats, lower: Floats) -> Flags:
    return np.abs(higher - lower) > 1e-9


@deviation("logic", roc.first_threshold, "Starts the curve at infinity.", NULL)
def first_threshold_infinity(rules: Rules, top_score: float) -> float:
    return math.inf


@deviation("logic", roc.first_threshold, "Starts the curve at the top score plus 1.", NULL)
def first_threshold_plus_one(rules: Rules, top_score: float) -> float:
    return top_score + 1


@deviation(
    "logic",
    roc.descending,
    "Sorts the scores as text, so that 9 comes above 10.",
    "Give the sort a numeric comparison.",
)
def scores_sorted_as_text(rules: Rules, scores: Floats) -> Ints:
    texts = [number_text(score) for score in scores.tolist()]
    return np.array(sorted(range(len(texts)), key=texts.__getitem__, reverse=True))
