"""Quantiles, and two rules for values that lie far out."""

import math
from typing import Any

from conformance.suite import require

from .tables import Numbers, Table, centred_columns, column_means, require_table


def _quantile(values: Numbers, q: float) -> float:
    require(values, "there are no values")
    v = sorted(values)
    p = (len(v) - 1) * q
    i = math.floor(p)
    lower, upper, share = v[i], v[math.ceil(p)], p - i
    return lower + (upper - lower) * share


def quantile(values: Numbers, q: float) -> dict[str, Any]:
    return {"value": _quantile(values, q)}


def iqr_outliers(values: Numbers, k: float) -> dict[str, Any]:
    a, b = _quantile(values, 0.25), _quantile(values, 0.75)
    low, high = a - k * (b - a), b + k * (b - a)
    return {"outliers": [x < low or x > high for x in values]}


def z_outliers(features: Table, threshold: float) -> dict[str, Any]:
    require_table(features)
    require(len(features) != 1, "one row has no spread")
    dropped: set[int] = set()
    for column in centred_columns(features, column_means(features)):
        squares = 0.0
        for d in column:
            squares += d * d
        s = math.sqrt(squares / (len(features) - 1))
        dropped.update(row for row, d in enumerate(column) if s != 0 and abs(d / s) > threshold)
    return {"kept": [row for row, _ in enumerate(features) if row not in dropped]}
