"""One tree of gradient boosting, grown best leaf first.

Gradients and hessians are multiples of 2^-32, so their sums are exact in any order. That is why a
node's sums may be taken as its parent's less its sibling's.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from reference.arithmetic.arrays import Floats, Ints, Json
from reference.arithmetic.bins import UNIT, Bins
from reference.arithmetic.tree import goes_left
from reference.rules import Rules, Step

LEAST_HESSIAN = 0.001


class Settings(NamedTuple):
    rounds: int = 100
    learning_rate: float = 0.1
    max_leaves: int = 31
    min_leaf_rows: int = 20
    max_bins: int = 255


@dataclass(slots=True)
class Leaf:
    """`node` is its place in the model, `g` and `h` its sums, and `cell` its best split."""

    node: dict[str, Json]
    rows: Ints
    left_sums: Ints
    g: float = field(init=False)
    h: float = field(init=False)
    cell: int = 0
    gain: float = 0.0

    def __post_init__(self) -> None:
        g, h, _ = self.left_sums[:, -1].tolist()  # Every row is in the last bin or a lower one.
        self.g, self.h = g * UNIT, h * UNIT


@Step
def fewest_rows(rules: Rules, min_leaf_rows: int) -> int:
    """The smallest side that a split may have."""
    return min_leaf_rows


@Step
def best_cell(rules: Rules, merits: Floats) -> int:
    return int(merits.argmax())  # The first of equals.


@Step
def next_leaf(rules: Rules, gains: list[float]) -> int:
    """Leaves are listed oldest first. The gain of one that can't be split is 0."""
    return gains.index(max(gains))


def find_split(rules: Rules, leaf: Leaf, fewest: int) -> None:
    if len(leaf.rows) < 2 * fewest or leaf.h < 2 * LEAST_HESSIAN:
        return
    gl, hl = leaf.left_sums[:2].astype(np.float64) * UNIT
    gr, hr, counts = leaf.g - gl, leaf.h - hl, leaf.left_sums[2]
    allowed = (counts >= fewest) & (counts <= len(leaf.rows) - fewest)
    allowed &= (hl >= LEAST_HESSIAN) & (hr >= LEAST_HESSIAN)
    d = gl * hr - gr * hl
    merits = np.divide(d * d, hl * hr, out=np.zeros(len(d)), where=allowed)
    leaf.cell = best_cell(rules, merits)
    leaf.gain = float(merits[leaf.cell]) / leaf.h


def split_leaf(bins: Bins, leaf: Leaf, g: Ints, h: Ints) -> list[Leaf]:
    """Turns the leaf's node into a split, and gives its two new leaves. That uses the leaf up."""
    feature, edge = divmod(leaf.cell, bins.shape[1])
    is_left = bins.cells[:, feature][leaf.rows] <= leaf.cell
    sides = leaf.rows[is_left], leaf.rows[~is_left]
    smaller = min(sides, key=len)
    counted = bins.left_sums(smaller, g, h)
    leaf.left_sums -= counted
    left, right = (Leaf({}, rows, counted if rows is smaller else leaf.left_sums) for rows in sides)
    threshold = float(bins.edges[feature][edge])
    leaf.node.update(
        feature=feature, threshold=threshold, gain=leaf.gain, left=left.node, right=right.node
    )
    return [left, right]


def grow(rules: Rules, bins: Bins, g: Ints, h: Ints, settings: Settings) -> tuple[Json, Floats]:
    """The tree, and its value for each row."""
    fewest, rows = fewest_rows(rules, settings.min_leaf_rows), np.arange(len(g))
    root = Leaf({}, rows, bins.left_sums(rows, g, h))
    leaves, newest = [root], [root]
    while len(leaves) < settings.max_leaves:
        for leaf in newest:
            find_split(rules, leaf, fewest)
        gains = [leaf.gain for leaf in leaves]
        if not max(gains) > 0:
            break
        newest = split_leaf(bins, leaves.pop(next_leaf(rules, gains)), g, h)
        leaves += newest
    values = np.empty(len(g))
    for leaf in leaves:
        value = 0.0 if leaf is root else settings.learning_rate * (-leaf.g / leaf.h)
        leaf.node["value"] = values[leaf.rows] = value
        bins.spare.append(leaf.left_sums)
    return root.node, values


def tree_values(rules: Rules, tree: Json, queries: Floats) -> Floats:
    values = np.empty(len(queries))
    pending = [(tree, np.arange(len(queries)))]
    while pending:
        node, reached = pending.pop()
        if "value" in node:
            values[reached] = node["value"]
        elif len(reached):
            left = goes_left(rules, queries[reached, node["feature"]], node["threshold"])
            pending += [(node["left"], reached[left]), (node["right"], reached[~left])]
    return values
