"""A classification tree whose rows have weights."""

from collections import Counter
from typing import Any, NamedTuple

from conformance.suite import Json, Step, require

from ..arithmetic.arrays import Label, require_paired, rows
from ..arithmetic.split import Split, threshold
from ..arithmetic.tree import depth_used_up, predict_tree, require_depth
from .tables import Numbers, Table, require_table

Totals = dict[Label, float]


class Row(NamedTuple):
    x: Numbers
    label: Label
    weight: float


def weight_of(side: list[Row]) -> float:
    total = 0.0
    for row in side:
        total += row.weight
    return total


def _by_label(side: list[Row]) -> Totals:
    totals: Totals = {}
    for row in side:
        totals[row.label] = totals.get(row.label, 0.0) + row.weight
    return totals


@Step
def weighted_gini(shares: Numbers) -> float:
    squares = 0.0
    for p in shares:
        squares += p * p
    return 1 - squares


@Step
def in_label_order(totals: Totals) -> Numbers:
    """In order of first appearance."""
    return [totals[label] for label in totals]


def _gini(side: list[Row], weight: float) -> float:
    return weighted_gini([part / weight for part in in_label_order(_by_label(side))])


@Step
def node_weight(in_own_order: float, rising: list[Row]) -> float:
    """What divides the impurities of one feature, by which the node's rows are `rising`."""
    return in_own_order


def _best_split(node: list[Row], weight: float) -> Split | None:
    splits = []
    for feature, _ in enumerate(node[0].x):
        rising = sorted(node, key=lambda row: row.x[feature])
        whole = node_weight(weight, rising)
        for size, above in enumerate(rising[1:], 1):
            a, b = rising[size - 1].x[feature], above.x[feature]
            if a != b:
                left, right = rising[:size], rising[size:]
                w_l, w_r = weight_of(left), weight_of(right)
                impurity = (w_l * _gini(left, w_l) + w_r * _gini(right, w_r)) / whole
                splits.append(Split(feature, threshold(a, b), impurity))
    return min(splits, key=lambda split: split.impurity, default=None)


def _grow(node: list[Row], depth: int, max_depth: int | None) -> Json:
    weight = weight_of(node)
    too_deep = max_depth is not None and depth_used_up(depth, max_depth)
    split = None if too_deep or _gini(node, weight) == 0 else _best_split(node, weight)
    if split is None:
        return {"label": max(_by_label(node).items(), key=lambda item: item[1])[0]}
    left = [row for row in node if row.x[split.feature] <= split.threshold]
    right = [row for row in node if row not in left]
    deeper = depth + 1
    return {
        **split._asdict(),
        "left": _grow(left, deeper, max_depth),
        "right": _grow(right, deeper, max_depth),
    }


def weighted_tree(
    features: Table, targets: list[Label], class_weight: str, max_depth: int | None, queries: Table
) -> dict[str, Any]:
    require_table(features, queries)
    require_paired(features, targets)
    require(class_weight in ("none", "balanced"), f"unknown class_weight {class_weight!r}")
    require_depth(max_depth)
    counts, weights = Counter(targets), [1.0 for _ in targets]
    if class_weight == "balanced":
        weights = [len(targets) / (len(counts) * counts[label]) for label in targets]
    model = _grow(list(map(Row, features, targets, weights)), 0, max_depth)
    predictions = predict_tree(model, rows(queries, len(features[0])))
    return {"weights": weights, "model": model, "predictions": predictions.tolist()}
