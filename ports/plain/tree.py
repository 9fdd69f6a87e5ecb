"""`tree`."""

from collections import Counter
from typing import Any

from . import refusals, sums
from .metrics import Label
from .refusals import Table

Rows = list[tuple[list[float], Label]]
Node = dict[str, Any]


def shares(side: list[Label]) -> list[float]:
    """One for each label, in order of first appearance."""
    return [count / len(side) for count in Counter(side).values()]


def gini(side: list[Label]) -> float:
    return 1 - sums.total([p * p for p in shares(side)])


def impurity(left: list[Label], right: list[Label]) -> float:
    return (len(left) * gini(left) + len(right) * gini(right)) / (len(left) + len(right))


def sorted_by(rows: Rows, feature: int) -> Rows:
    return sorted(rows, key=lambda row: row[0][feature])


def middle(a: float, b: float) -> float:
    return (a + b) / 2


def threshold(a: float, b: float) -> float:
    m = middle(a, b)
    return m if a <= m < b else a


def better(candidate: float, kept: float) -> bool:
    return candidate < kept


def best_split(rows: Rows) -> Node | None:
    kept: Node | None = None
    for feature in range(len(rows[0][0])):
        ordered = sorted_by(rows, feature)
        labels = [label for _, label in ordered]
        for i in range(1, len(rows)):
            a, b = ordered[i - 1][0][feature], ordered[i][0][feature]
            if a < b:
                mixed = impurity(labels[:i], labels[i:])
                if kept is None or better(mixed, kept["impurity"]):
                    kept = {"feature": feature, "threshold": threshold(a, b), "impurity": mixed}
    return kept


def vote(labels: list[Label]) -> Label:
    """The most frequent label; of equals, the first seen."""
    return max(labels, key=Counter(labels).__getitem__)


def deep_enough(depth: int, max_depth: int | None) -> bool:
    return depth == max_depth


def grow(rows: Rows, depth: int, max_depth: int | None) -> Node:
    labels = [label for _, label in rows]
    split = None if len(set(labels)) == 1 or deep_enough(depth, max_depth) else best_split(rows)
    if split is None:
        return {"label": vote(labels)}
    left = [row for row in rows if row[0][split["feature"]] <= split["threshold"]]
    right = [row for row in rows if row[0][split["feature"]] > split["threshold"]]
    return split | {
        "left": grow(left, depth + 1, max_depth),
        "right": grow(right, depth + 1, max_depth),
    }


def query_goes_left(value: float, limit: float) -> bool:
    return value <= limit


def predict(node: Node, query: list[float]) -> Any:
    while "label" not in node:
        left = query_goes_left(query[node["feature"]], node["threshold"])
        node = node["left" if left else "right"]
    return node["label"]


def tree(
    features: Table, targets: list[Label], max_depth: int | None, queries: Table
) -> dict[str, Any]:
    refusals.require_paired(features, targets)
    refusals.require(max_depth is None or max_depth >= 0, "max_depth is negative")
    queries = refusals.table(queries, like=features)
    model = grow(list(zip(refusals.table(features), targets, strict=True)), 0, max_depth)
    return {"model": model, "predictions": [predict(model, query) for query in queries]}
