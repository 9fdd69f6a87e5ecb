"""`solve` and `linear`."""

from typing import Any

from . import refusals, sums
from .refusals import Table


def pivot(column: list[float]) -> int:
    """The place of the first entry of the largest size."""
    sizes = [abs(entry) for entry in column]
    return sizes.index(max(sizes))


def usable(entry: float) -> bool:
    return abs(entry) >= 1e-12


def factor(entry: float, diagonal: float) -> float:
    return entry / diagonal


def eliminate(a: Table) -> None:
    """Makes `a` triangular. Its last column is the right-hand side."""
    n = len(a)
    for k in range(n):
        p = k + pivot([row[k] for row in a[k:]])
        refusals.require(usable(a[p][k]), "the matrix is singular")
        a[k], a[p] = a[p], a[k]
        for i in range(k + 1, n):
            f = factor(a[i][k], a[k][k])
            for j in range(k, n + 1):
                a[i][j] = a[i][j] - f * a[k][j]


def subtract(rest: float, terms: list[float]) -> float:
    for term in terms:
        rest = rest - term
    return rest


def unknown(rest: float, diagonal: float) -> float:
    return rest / diagonal


def solve(matrix: Table, rhs: list[float]) -> list[float]:
    refusals.require_paired(matrix, rhs)
    n = len(matrix)
    refusals.require(all(len(row) == n for row in matrix), "the matrix is not square")
    a = refusals.table([[*row, b] for row, b in zip(matrix, rhs, strict=True)])
    eliminate(a)
    solution = [0.0] * n
    for i in range(n - 1, -1, -1):
        rest = subtract(a[i][n], [a[i][j] * solution[j] for j in range(i + 1, n)])
        solution[i] = unknown(rest, a[i][i])
    return solution


def products(first: list[float], second: list[float]) -> list[float]:
    return [a * b for a, b in zip(first, second, strict=True)]


def weights(rows: Table, targets: list[float]) -> list[float]:
    """The solution of the normal equations. Each row starts with its 1."""
    columns = [list(column) for column in zip(*rows, strict=True)]
    matrix = [[sums.total(products(x, y)) for y in columns] for x in columns]
    return solve(matrix, [sums.total(products(x, targets)) for x in columns])


def predict(intercept: float, terms: list[float]) -> float:
    prediction = intercept
    for term in terms:
        prediction = prediction + term
    return prediction


def linear(features: Table, targets: list[float], queries: Table) -> dict[str, Any]:
    refusals.require_paired(features, targets)
    queries = refusals.table(queries, like=features)
    rows = [[1.0, *row] for row in refusals.table(features)]
    intercept, *coefficients = weights(rows, [float(target) for target in targets])
    return {
        "model": {"intercept": intercept, "coefficients": coefficients},
        "predictions": [predict(intercept, products(coefficients, query)) for query in queries],
    }
