"""The best split of a tree's node. Each row's label comes as a code: its place in `names`.

The specification's two loops, over features and over neighbours, are one axis of the arrays here.
"""

from typing import NamedTuple

import numpy as np

from conformance.suite import Stage, Step
from conformance.suite.sums import MultiplyAdd, Sum

from .arrays import Flags, Floats, Ints, Label, whole_sum

GINI = Sum("gini", "the squared shares of a Gini index", multiplies=True, short=True)
IMPURITY = MultiplyAdd("impurity", "the weighing of a split's two sides")
LAST = np.iinfo(np.int64).max


class Split(NamedTuple):
    feature: int
    threshold: float
    impurity: float


class Sides(NamedTuple):
    """By label and side: how many of the side's rows have the label, and where the first is."""

    counts: Ints
    firsts: Ints


def sides(sorted_codes: Ints, present: Ints, feature: Ints, at: Ints) -> Sides:
    """Every L, the feature's sorted rows up to and including `at`; then every R, the rest."""
    width, n = sorted_codes.shape
    start_of_r = feature * n + at + 1  # Each feature's rows are numbered on from the one before.
    counts, firsts = [], []
    for code in present.tolist():
        with_label = (sorted_codes.ravel() == code).nonzero()[0]
        in_node = len(with_label) // width
        before_l, before_r = feature * in_node, with_label.searchsorted(start_of_r)
        in_l = before_r - before_l
        counts.append([in_l, in_node - in_l])
        firsts.append([with_label[before_l], with_label.take(before_r, mode="clip")])
    return Sides(*np.array([counts, firsts]).reshape(2, len(present), -1))


@Step
def label_order(counts: Ints, firsts: Ints, names: list[Label]) -> Ints:
    """The keys by which a side's labels are added up: the order of first appearance."""
    return firsts


@Step
def shares(counts: Ints) -> Floats:
    return counts / whole_sum(counts)


@Step
def one_less_squares(p: Floats) -> Floats:
    return 1 - GINI.total(p, p)


def in_order(counts: Ints, keys: Ints) -> Ints:
    """Each side's counts, by rising keys."""
    if len(counts) == 2:  # One comparison is much quicker than a sort.
        return np.where(keys[0] < keys[1], counts, counts[::-1])
    return np.take_along_axis(counts, keys.argsort(axis=0), axis=0)


@Stage
def gini(counts: Ints, firsts: Ints, names: list[Label]) -> Floats:
    """Of each side, with one term for each label in it."""
    in_side = counts > 0
    p = shares(in_order(counts, np.where(in_side, label_order(counts, firsts, names), LAST)))
    terms = whole_sum(in_side)
    ginis = np.zeros(len(terms))  # That of a side with one label.
    for n in range(2, len(counts) + 1):
        if len(alike := (terms == n).nonzero()[0]):
            ginis[alike] = one_less_squares(p[:n].take(alike, axis=1))
    return ginis


@Step
def impurity(counts: Ints, gini_l: Floats, gini_r: Floats) -> Floats:
    size_l, size_r = whole_sum(counts).astype(np.float64).reshape(2, -1)
    return IMPURITY.multiply_add(size_l, gini_l, size_r * gini_r) / (size_l + size_r)


@Step
def separable(a: Floats, b: Floats) -> Flags:
    """Whether a split may lie between two neighbours."""
    return a < b


@Step
def smallest(impurities: Floats, feature: Ints) -> int:
    return int(impurities.argmin())  # The first of equals.


@Step
def middle(a: float, b: float) -> float:
    return (a + b) / 2


@Step
def threshold(a: float, b: float) -> float:
    m = middle(a, b)
    return m if a <= m < b else a


@Stage
def best_split(features: Floats, codes: Ints, names: list[Label]) -> Split | None:
    """None if no feature has two values."""
    order = features.T.argsort(kind="stable")
    values = np.sort(features.T)
    feature, at = separable(values[:, :-1], values[:, 1:]).nonzero()
    if not len(feature):
        return None
    present = np.bincount(codes).nonzero()[0]
    counts, firsts = sides(codes[order], present, feature, at)
    gini_l, gini_r = gini(counts, firsts, [names[code] for code in present.tolist()]).reshape(2, -1)
    impurities = impurity(counts, gini_l, gini_r)
    kept = smallest(impurities, feature)
    a, b = values[feature[kept], at[kept] : at[kept] + 2].tolist()
    return Split(int(feature[kept]), threshold(a, b), float(impurities[kept]))
