"""One tree of gradient boosting, grown best leaf first.

Gradients and hessians are multiples of 2^-32, so their sums are exact in any order. That is why a
node's sums may be taken as its parent's less its sibling's.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from conformance.suite import Json, Step

from .arrays import Floats, Ints
from .bins import UNIT, Bins, LeftSums
from .tree import goes_left

LEAST_HESSIAN = 0.001


class Settings(NamedTuple):
    rounds: int = 100
    learning_rate: float = 0.1
    max_leaves: int = 31
    min_leaf_rows: int = 20
    max_bins: int = 255


@dataclass(slots=True)
class Leaf:
    """`node` is its place in the model, and `g` and `h` its sums. The rest is its best split."""

    node: dict[str, Json]
    rows: Ints
    left: LeftSums
    g: float = field(init=False)
    h: float = field(init=False)
    feature: int = 0
    edge: int = 0
    gain: float = 0.0

    def __post_init__(self) -> None:
        self.g, self.h = int(self.left.g[0, -1]) * UNIT, int(self.left.h[0, -1]) * UNIT


@Step
def fewest_rows(min_leaf_rows: int) -> int:
    """The smallest side that a split may have."""
    return min_leaf_rows


@Step
def best_cell(merits: Floats) -> int:
    return int(merits.argmax())  # The first of equals.


@Step
def next_leaf(gains: list[float]) -> int:
    """Leaves are listed oldest first. The gain of one that can't be split is 0."""
    return gains.index(max(gains))


def find_split(leaf: Leaf, fewest: int) -> None:
    if len(leaf.rows) < 2 * fewest or leaf.h < 2 * LEAST_HESSIAN:
        return  # Every edge would be skipped.
    gl, hl = leaf.left.g * UNIT, leaf.left.h * UNIT
    gr, hr = leaf.g - gl, leaf.h - hl
    allowed = (leaf.left.rows >= fewest) & (len(leaf.rows) - leaf.left.rows >= fewest)
    allowed &= (hl >= LEAST_HESSIAN) & (hr >= LEAST_HESSIAN)
    d = gl * hr - gr * hl
    merits = np.divide(d * d, hl * hr, out=np.zeros(d.shape), where=allowed)
    leaf.feature, leaf.edge = divmod(best_cell(merits.ravel()), merits.shape[1])
    leaf.gain = float(merits[leaf.feature, leaf.edge]) / leaf.h


def split_leaf(bins: Bins, leaf: Leaf, g: Ints, h: Ints) -> list[Leaf]:
    """Makes the leaf a node with its best split, and gives the new left and right leaves."""
    is_left = bins.of_row[:, leaf.feature][leaf.rows] <= leaf.edge
    sides = leaf.rows[is_left], leaf.rows[~is_left]
    smaller = min(sides, key=len)
    sums = bins.left_sums(smaller, g, h)
    left, right = (Leaf({}, r, sums if r is smaller else leaf.left.less(sums)) for r in sides)
    threshold = float(bins.edges[leaf.feature][leaf.edge])
    leaf.node.update(
        feature=leaf.feature, threshold=threshold, gain=leaf.gain, left=left.node, right=right.node
    )
    return [left, right]


def grow(bins: Bins, g: Ints, h: Ints, settings: Settings) -> tuple[Json, Floats]:
    """The tree, and its value for each row."""
    fewest, rows = fewest_rows(settings.min_leaf_rows), np.arange(len(g))
    root = Leaf({}, rows, bins.left_sums(rows, g, h))
    leaves, newest = [root], [root]
    while len(leaves) < settings.max_leaves:
        for leaf in newest:
            find_split(leaf, fewest)
        gains = [leaf.gain for leaf in leaves]
        if not max(gains) > 0:
            break
        newest = split_leaf(bins, leaves.pop(next_leaf(gains)), g, h)
        leaves += newest
    values = np.empty(len(g))
    for leaf in leaves:
        value = 0.0 if leaf is root else settings.learning_rate * (-leaf.g / leaf.h)
        leaf.node["value"] = values[leaf.rows] = value
    return root.node, values


def tree_values(tree: Json, queries: Floats) -> Floats:
    values = np.empty(len(queries))
    pending = [(tree, np.arange(len(queries)))]
    while pending:
        node, reached = pending.pop()
        if "value" in node:
            values[reached] = node["value"]
        elif len(reached):
            left = goes_left(queries[reached, node["feature"]], node["threshold"])
            pending += [(node["left"], reached[left]), (node["right"], reached[~left])]
    return values
