"""One tree of gradient boosting, grown best leaf first.

Gradients and hessians are multiples of 2^-32, so their sums are exact in any order. That is why a
node's sums may be taken as its parent's less its sibling's.
"""

from typing import NamedTuple

import numpy as np

from reference.arithmetic.arrays import Floats, Ints, Json
from reference.arithmetic.bins import Bins
from reference.arithmetic.tree import goes_left
from reference.rules import Rules, Step

LEAST_HESSIAN = 0.001


class Settings(NamedTuple):
    rounds: int = 100
    learning_rate: float = 0.1
    max_leaves: int = 31
    min_leaf_rows: int = 20
    max_bins: int = 255


class Leaf(NamedTuple):
    """`node` is its place in the model, `total` its G, H and count, and `cell` its best split."""

    node: dict[str, Json]
    rows: Ints
    total: Floats
    left_sums: Floats
    cell: int = 0
    gain: float = 0.0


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


def with_best_split(rules: Rules, leaf: Leaf, fewest: int) -> Leaf:
    if len(leaf.rows) < 2 * fewest or leaf.total[1] < 2 * LEAST_HESSIAN:
        return leaf
    gl, hl, nl = leaf.left_sums
    gr, hr = leaf.total[0] - gl, leaf.total[1] - hl
    allowed = (nl >= fewest) & (nl <= len(leaf.rows) - fewest)
    allowed &= (hl >= LEAST_HESSIAN) & (hr >= LEAST_HESSIAN)
    d = gl * hr - gr * hl
    merits = np.divide(d * d, hl * hr, out=np.zeros(len(d)), where=allowed)
    cell = best_cell(rules, merits)
    return leaf._replace(cell=cell, gain=float(merits[cell] / leaf.total[1]))


def split_leaf(bins: Bins, leaf: Leaf, g: Floats, h: Floats) -> tuple[Leaf, Leaf]:
    """Turns the leaf's node into a split, and gives its two new leaves."""
    feature, edge = divmod(leaf.cell, bins.shape[1])
    is_left = bins.cells[leaf.rows, feature] <= leaf.cell
    left_rows, right_rows = leaf.rows[is_left], leaf.rows[~is_left]
    if len(left_rows) <= len(right_rows):
        left_sums = bins.left_sums(left_rows, g, h)
        right_sums = leaf.left_sums - left_sums
    else:
        right_sums = bins.left_sums(right_rows, g, h)
        left_sums = leaf.left_sums - right_sums
    left = Leaf({}, left_rows, leaf.left_sums[:, leaf.cell].copy(), left_sums)
    right = Leaf({}, right_rows, leaf.total - left.total, right_sums)
    threshold = float(bins.edges[feature][edge])
    leaf.node.update(
        feature=feature, threshold=threshold, gain=leaf.gain, left=left.node, right=right.node
    )
    return left, right


def grow(rules: Rules, bins: Bins, g: Floats, h: Floats, settings: Settings) -> tuple[Json, Floats]:
    """The tree, and its value for each row."""
    fewest, rows = fewest_rows(rules, settings.min_leaf_rows), np.arange(len(g))
    sums = bins.left_sums(rows, g, h)
    root = with_best_split(rules, Leaf({}, rows, sums[:, -1], sums), fewest)
    values = np.zeros(len(g))
    if not root.gain > 0:
        return {"value": 0.0}, values
    leaves = [root]
    while len(leaves) < settings.max_leaves and max(gains := [leaf.gain for leaf in leaves]) > 0:
        children = split_leaf(bins, leaves.pop(next_leaf(rules, gains)), g, h)
        leaves += [with_best_split(rules, child, fewest) for child in children]
    for leaf in leaves:
        value = settings.learning_rate * float(-leaf.total[0] / leaf.total[1])
        leaf.node["value"] = values[leaf.rows] = value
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
