"""Trees on drawn rows and columns, their vote, and the importance of each column."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np

from conformance.suite import Json

from ..arithmetic.arrays import Label, labels, require_paired, rows
from ..arithmetic.generator import permutation, start
from ..arithmetic.split import gini
from ..arithmetic.tree import tree
from .tables import Numbers, Table, require_table

Sample = list[tuple[Numbers, Label]]


def _renumbered(node: Json, columns: list[int]) -> Json:
    """With the whole table's column numbers."""
    if "label" in node:
        return node
    children = {side: _renumbered(node[side], columns) for side in ("left", "right")}
    return {**node, "feature": columns[node["feature"]], **children}


def _gini(sample: Sample) -> float:
    counts = Counter(label for _, label in sample)
    names = [*counts]
    side = np.array([[counts[name]] for name in names])
    return float(gini(side, np.arange(len(names))[:, None], names)[0])


def _gains(node: Json, sample: Sample) -> Iterator[tuple[int, float]]:
    """Each split's column and gain: the node, its left child, then its right."""
    if "label" not in node:
        feature = node["feature"]
        yield feature, len(sample) * (_gini(sample) - node["impurity"])
        left = [row for row in sample if row[0][feature] <= node["threshold"]]
        yield from _gains(node["left"], left)
        yield from _gains(node["right"], [row for row in sample if row not in left])


def _normalised(importances: Numbers) -> Numbers:
    total = 0.0
    for importance in importances:
        total += importance
    return importances if total == 0 else [importance / total for importance in importances]


def _importances(model: Json, sample: Sample, columns: list[int]) -> Numbers:
    totals = dict.fromkeys(columns, 0.0)
    for column, gain in _gains(model, sample):
        totals[column] += gain
    return _normalised([totals[column] for column in columns])


def _vote(votes: tuple[Label, ...]) -> Label:
    counts = Counter(votes)
    return max(counts, key=counts.__getitem__)


def forest(
    features: Table,
    targets: list[Label],
    trees: int,
    max_features: int,
    max_depth: int | None,
    seed: int,
    queries: Table,
) -> dict[str, Any]:
    require_table(features, queries)
    require_paired(features, targets)
    n, width = len(features), len(features[0])
    table, asked, source = rows(features), rows(queries, width), start(seed)
    members, votes = [], []
    for _ in range(trees):
        drawn, source = source.ints(np.full(n, n))
        columns = sorted(permutation(source, width).tolist()[:max_features])
        _, source = source.ints(np.arange(width, 1, -1))  # The draws of that shuffle.
        own = table[drawn][:, columns], labels(targets)[drawn]
        model, predictions = tree(*own, max_depth, asked[:, columns])
        model = _renumbered(model, columns)
        shares = _importances(model, [(features[i], targets[i]) for i in drawn], columns)
        members.append(
            {"rows": drawn.tolist(), "columns": columns, "model": model, "importances": shares}
        )
        votes.append(predictions.tolist())
    totals = [0.0 for _ in features[0]]
    for member in members:
        for column, importance in zip(member["columns"], member["importances"], strict=True):
            totals[column] += importance / trees
    return {
        "trees": members,
        "importances": _normalised(totals),
        "predictions": [_vote(each) for each in zip(*votes, strict=True)],
    }
