"""New columns: dummies, scaled values and products."""

import math
from typing import Any

from conformance.suite import require

from .tables import Table, centred_columns, column_means, less, require_table


def dummies(values: list[str], queries: list[str]) -> dict[str, Any]:
    require(values, "there are no values")
    categories = sorted(dict.fromkeys(value for value in values if value))[1:]
    rows = [[float(query == category) for category in categories] for query in queries]
    return {"categories": categories, "values": rows}


def scale(features: Table, queries: Table) -> dict[str, Any]:
    require_table(features, queries)
    means, scales = column_means(features), []
    for column in centred_columns(features, means):
        squares = 0.0
        for d in column:
            squares += d * d
        std = math.sqrt(squares / len(features))
        scales.append(1.0 if std == 0 else std)
    values = [[d / s for d, s in zip(less(query, means), scales, strict=True)] for query in queries]
    return {"means": means, "scales": scales, "values": values}


def polynomial(names: list[str], features: Table) -> dict[str, Any]:
    require_table(features)
    require(len(names) == len(features[0]), "there is not one name for each column")
    pairs = [(i, j) for i in range(len(names)) for j in range(i, len(names))]
    products = [f"{names[i]}^2" if i == j else f"{names[i]} {names[j]}" for i, j in pairs]
    values = [[*x, *(x[i] * x[j] for i, j in pairs)] for x in features]
    return {"names": [*names, *products], "values": values}
