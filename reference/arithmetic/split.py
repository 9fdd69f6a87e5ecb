"""The best split of a tree's node. Labels come as codes, numbered in the labels' sorted order."""

from typing import NamedTuple

import numpy as np

from reference.arithmetic.arrays import Floats, Ints
from reference.arithmetic.sums import MultiplyAdd, Sum
from reference.rules import Rules, Stage, Step

GINI = Sum("gini", "the squared shares of a Gini index", multiplies=True)
IMPURITY = MultiplyAdd("impurity", "the weighing of a split's two sides")


class Split(NamedTuple):
    feature: int
    threshold: float
    impurity: float


class Boundaries(NamedTuple):
    """One column for each boundary between neighbours `a` < `b`.

    `counts` and `firsts` go by label, side (left, right) and boundary: how many of the side's rows
    have the label, and the position of the first.
    """

    feature: Ints
    a: Floats
    b: Floats
    counts: Ints
    firsts: Ints


def boundaries(feature: int, values: Floats, codes: Ints, present: Ints) -> Boundaries:
    order = np.argsort(values, kind="stable")
    values, codes = values[order], codes[order]
    cuts = np.flatnonzero(values[:-1] != values[1:]) + 1
    counts, firsts = np.empty((2, len(present), 2, len(cuts)), dtype=np.int64)
    for i, code in enumerate(present):
        positions = np.flatnonzero(codes == code)
        left = positions.searchsorted(cuts)
        counts[i] = left, len(positions) - left
        firsts[i, 0], firsts[i, 1] = positions[0], positions.take(left, mode="clip")
    return Boundaries(np.full(len(cuts), feature), values[cuts - 1], values[cuts], counts, firsts)


@Step
def label_order(rules: Rules, firsts: Ints) -> Ints:
    """The keys by which a side's labels are added up: the order of first appearance."""
    return firsts


@Stage
def gini(rules: Rules, counts: Ints, firsts: Ints) -> Floats:
    """1 - sum of p·p for each column, over the labels that it has."""
    keys = np.where(counts > 0, label_order(rules, firsts), np.iinfo(np.int64).max)
    p = np.take_along_axis(counts, keys.argsort(axis=0), axis=0) / counts.sum(axis=0)
    terms = np.count_nonzero(counts, axis=0)
    g = np.empty(len(terms))
    for n in np.flatnonzero(np.bincount(terms)):
        shares = p[:n, terms == n]
        g[terms == n] = 1 - GINI.total(rules, shares, shares)
    return g


@Step
def smallest(rules: Rules, impurities: Floats) -> int:
    return int(impurities.argmin())  # The first of equals.


@Step
def threshold(rules: Rules, a: float, b: float) -> float:
    middle = (a + b) / 2
    return middle if a <= middle < b else a


@Stage
def best_split(rules: Rules, features: Floats, codes: Ints) -> Split | None:
    """None if no feature has two values."""
    present = np.flatnonzero(np.bincount(codes))
    found = [boundaries(i, values, codes, present) for i, values in enumerate(features.T)]
    feature, a, b, counts, firsts = (np.concatenate(x, axis=-1) for x in zip(*found, strict=True))
    if not len(feature):
        return None
    both_sides = (len(present), -1)
    g = gini(rules, counts.reshape(both_sides), firsts.reshape(both_sides)).reshape(2, -1)
    n = counts.sum(axis=0).astype(np.float64)
    impurities = IMPURITY.multiply_add(rules, n[0], g[0], n[1] * g[1]) / len(codes)
    i = smallest(rules, impurities)
    return Split(int(feature[i]), threshold(rules, float(a[i]), float(b[i])), float(impurities[i]))
