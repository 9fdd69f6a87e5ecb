"""The best split of a tree's node. Each row's label comes as a code: its place in `names`."""

from typing import NamedTuple

import numpy as np

from reference.arithmetic.arrays import Floats, Ints, Label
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


def stable_order(columns: Floats) -> Ints:
    if columns.shape[1] < 4096:
        return columns.argsort(kind="stable")
    # A long column of small whole numbers, such as a category, is sorted by radix, which is faster.
    pairs = zip(columns, columns.clip(-9999, 9999).astype(np.int16), strict=True)
    keys = (whole if (whole == column).all() else column for column, whole in pairs)
    return np.array([key.argsort(kind="stable") for key in keys])


def boundaries(features: Floats, codes: Ints) -> Boundaries:
    """All features at once: each one's sorted rows follow those of the one before."""
    n, width = features.shape
    columns = np.ascontiguousarray(features.T)
    order = stable_order(columns)
    values = columns.take(order + np.arange(0, n * width, n)[:, None]).ravel()
    differs = values[:-1] != values[1:]
    differs[n - 1 :: n] = False
    cuts = differs.nonzero()[0] + 1
    feature, sorted_codes = cuts // n, codes.take(order.ravel())
    totals = np.bincount(codes)
    present = totals.nonzero()[0]
    counts, firsts = np.empty((2, len(present), 2, len(cuts)), dtype=np.int64)
    for i, code in enumerate(present):
        positions = (sorted_codes == code).nonzero()[0]
        start, cut = feature * totals[code], positions.searchsorted(cuts)
        counts[i, 0] = cut - start
        counts[i, 1] = totals[code] - counts[i, 0]
        firsts[i, 0], firsts[i, 1] = positions.take(start), positions.take(cut, mode="clip")
    return Boundaries(feature, values.take(cuts - 1), values.take(cuts), counts, firsts)


@Step
def label_order(rules: Rules, firsts: Ints, names: list[Label]) -> Ints:
    """The keys by which a side's labels are added up: the order of first appearance."""
    return firsts


@Stage
def gini(rules: Rules, counts: Ints, firsts: Ints, names: list[Label]) -> Floats:
    """1 - sum of p·p for each column, over the labels that it has."""
    keys = np.where(counts > 0, label_order(rules, firsts, names), np.iinfo(np.int64).max)
    if len(counts) == 2:  # The usual case, in which one comparison is much quicker than a sort.
        ordered = np.where(keys[0] < keys[1], counts, counts[::-1])
    else:
        ordered = np.take_along_axis(counts, keys.argsort(axis=0), axis=0)
    p = ordered / counts.sum(axis=0)
    terms = (counts > 0).sum(axis=0)
    g = np.zeros(len(terms))  # A side with one label: 1 - 1·1.
    for n in np.bincount(terms)[2:].nonzero()[0] + 2:
        columns = (terms == n).nonzero()[0]
        shares = p[:n].take(columns, axis=1)
        g[columns] = 1 - GINI.total(rules, shares, shares)
    return g


@Step
def smallest(rules: Rules, impurities: Floats) -> int:
    return int(impurities.argmin())  # The first of equals.


@Step
def threshold(rules: Rules, a: float, b: float) -> float:
    middle = (a + b) / 2
    return middle if a <= middle < b else a


@Stage
def best_split(rules: Rules, features: Floats, codes: Ints, names: list[Label]) -> Split | None:
    """None if no feature has two values."""
    feature, a, b, counts, firsts = boundaries(features, codes)
    if not len(feature):
        return None
    both_sides = (len(counts), -1)
    present = [names[code] for code in np.bincount(codes).nonzero()[0].tolist()]
    g = gini(rules, counts.reshape(both_sides), firsts.reshape(both_sides), present).reshape(2, -1)
    n = counts.sum(axis=0).astype(np.float64)
    impurities = IMPURITY.multiply_add(rules, n[0], g[0], n[1] * g[1]) / len(codes)
    i = smallest(rules, impurities)
    return Split(int(feature[i]), threshold(rules, float(a[i]), float(b[i])), float(impurities[i]))
