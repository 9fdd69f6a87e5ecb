"""Jacobi's eigenvalues, and the principal components that are found with them."""

import math
from itertools import combinations
from typing import Any

from conformance.suite import Step, require

from .tables import (
    Numbers,
    Table,
    centred_columns,
    column_means,
    columns_of,
    dot,
    less,
    require_table,
)

MOST_SWEEPS = 100
DIAGONAL = 1e-30


def _off_diagonal(a: Table) -> float:
    squares = 0.0
    for i, row in enumerate(a):
        for j, x in enumerate(row):
            if i != j:
                squares += x * x
    return squares


@Step
def rotation(a_pp: float, a_qq: float, h: float) -> tuple[float, float, float]:
    """The tangent, cosine and sine of the angle that clears h."""
    theta = (a_qq - a_pp) / (2 * h)
    t = (-1.0 if theta < 0 else 1.0) / (abs(theta) + math.sqrt(theta * theta + 1))
    c = 1 / math.sqrt(t * t + 1)
    return t, c, t * c


def turned(matrix: Table, p: int, q: int, c: float, s: float) -> Table:
    """With columns p and q turned."""
    new = [list(row) for row in matrix]
    for row in new:
        x, y = row[p], row[q]
        row[p], row[q] = c * x - s * y, s * x + c * y
    return new


@Step
def rotated(a: Table, p: int, q: int, t: float, c: float, s: float) -> Table:
    new = turned(a, p, q, c, s)
    new[p], new[q] = [row[p] for row in new], [row[q] for row in new]
    new[p][p], new[q][q] = a[p][p] - t * a[p][q], a[q][q] + t * a[p][q]
    new[p][q] = new[q][p] = 0.0
    return new


def eigen(matrix: Table) -> dict[str, Any]:
    require_table(matrix)
    require(matrix == columns_of(matrix), "the matrix is not square and symmetric")
    a, places, sweeps = matrix, [i for i, _ in enumerate(matrix)], 0
    v = [[float(i == j) for j in places] for i in places]
    while sweeps < MOST_SWEEPS and not _off_diagonal(a) < DIAGONAL:
        for p, q in combinations(places, 2):
            if a[p][q] != 0:
                t, c, s = rotation(a[p][p], a[q][q], a[p][q])
                a, v = rotated(a, p, q, t, c, s), turned(v, p, q, c, s)
        sweeps += 1
    falling = sorted(places, key=lambda i: a[i][i], reverse=True)
    return {
        "values": [a[i][i] for i in falling],
        "vectors": [[row[i] for row in v] for i in falling],
        "sweeps": sweeps,
    }


@Step
def signed(vector: Numbers) -> Numbers:
    return [-x for x in vector] if max(vector, key=abs) < 0 else vector


def pca(features: Table, components: int, queries: Table) -> dict[str, Any]:
    require_table(features, queries)
    require(len(features) != 1, "one row has no spread")
    require(1 <= components <= len(features[0]), f"there can't be {components} components")
    means = column_means(features)
    c = centred_columns(features, means)
    found = eigen([[dot(a, b) / (len(features) - 1) for b in c] for a in c])
    vectors = [signed(vector) for vector in found["vectors"][:components]]
    variances, total = found["values"][:components], 0.0
    for value in found["values"]:
        total += value
    return {
        "means": means,
        "components": vectors,
        "variances": variances,
        "ratios": [variance / total for variance in variances],
        "sweeps": found["sweeps"],
        "values": [[dot(less(query, means), vector) for vector in vectors] for query in queries],
    }
