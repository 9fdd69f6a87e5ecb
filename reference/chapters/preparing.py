"""Splitting a table, and filling its blanks."""

import math
from collections import Counter
from typing import Any

from conformance.suite import require

from ..arithmetic.arrays import require_paired
from ..arithmetic.generator import shuffle
from .tables import Numbers, columns_of, mean, require_table

Cells = list[float | None]


def split(count: int, ratio: float, seed: int) -> dict[str, Any]:
    order = shuffle(count, seed).tolist()
    trained = count - math.ceil(count * ratio)
    return {"train": order[:trained], "test": order[trained:]}


def impute_mean(features: list[Cells], queries: list[Cells]) -> dict[str, Any]:
    require_table(features, queries)
    means = [mean([x for x in column if x is not None]) for column in columns_of(features)]
    values = [
        [fill if x is None else x for x, fill in zip(query, means, strict=True)]
        for query in queries
    ]
    return {"means": means, "values": values}


def _median(values: Numbers) -> float:
    rising = sorted(values)
    lower, upper = rising[(len(values) - 1) // 2], rising[len(values) // 2]
    return lower if len(values) % 2 else (lower + upper) / 2


def group_median(
    values: Cells, groups: list[list[str]], queries: list[list[str]]
) -> dict[str, Any]:
    require_paired(values, groups)
    known = [(x, group) for x, group in zip(values, groups, strict=True) if x is not None]
    require(known, "every value is null")
    overall = _median([x for x, _ in known])
    fills = []
    for query in queries:
        own = [x for x, group in known if group == query]
        fills.append(_median(own) if own else overall)
    return {"overall": overall, "fills": fills}


def mode(values: list[str]) -> dict[str, Any]:
    counts = Counter(value for value in values if value)
    require(counts, "there is no value that isn't empty")
    return {"value": max(sorted(counts), key=counts.__getitem__)}
