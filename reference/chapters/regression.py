"""Ridge and lasso regression, and the share of the spread that predictions explain."""

from collections.abc import Callable
from typing import Any

from conformance.suite import Step, require

from ..arithmetic.arrays import floats, require_paired, rows
from ..arithmetic.linear import linear_model, predict_linear
from ..arithmetic.solve import solve
from .tables import Numbers, Table, centred_columns, column_means, dot, less, mean, require_table

MOST_SWEEPS = 10_000
SETTLED = 1e-10


def r2(actual: Numbers, predicted: Numbers) -> dict[str, Any]:
    require_paired(actual, predicted)
    centre, unexplained, spread = mean(actual), 0.0, 0.0
    for e in less(actual, predicted):
        unexplained += e * e
    for d in [value - centre for value in actual]:
        spread += d * d
    require(spread != 0, "the actual values have no spread")
    return {"r2": 1 - unexplained / spread}


@Step
def intercept(target_mean: float, means: Numbers, w: Numbers) -> float:
    return target_mean - dot(means, w)


def _fitted(
    coefficients: Callable[[Table, Numbers, float], Numbers],
    features: Table,
    targets: Numbers,
    alpha: float,
    queries: Table,
) -> dict[str, Any]:
    require_table(features, queries)
    require_paired(features, targets)
    means, target_mean = column_means(features), mean(targets)
    y = [target - target_mean for target in targets]
    w = coefficients(centred_columns(features, means), y, alpha)
    weights = floats([intercept(target_mean, means, w), *w])
    predictions = predict_linear(weights, rows(queries, len(w)))
    return {"model": linear_model(weights), "predictions": predictions.tolist()}


def _ridge(c: Table, y: Numbers, alpha: float) -> Numbers:
    matrix = [[dot(a, b) for b in c] for a in c]
    for i, row in enumerate(matrix):
        row[i] += alpha
    w: Numbers = solve(rows(matrix), floats([dot(a, y) for a in c])).tolist()
    return w


def ridge(features: Table, targets: Numbers, alpha: float, queries: Table) -> dict[str, Any]:
    return _fitted(_ridge, features, targets, alpha, queries)


@Step
def lasso_penalty(alpha: float, n: int) -> float:
    return alpha


def _shrunk(g: float, alpha: float) -> float:
    if g > alpha:
        return g - alpha
    return g + alpha if g < -alpha else 0.0


def _lasso(c: Table, y: Numbers, alpha: float) -> Numbers:
    penalty, norms = lasso_penalty(alpha, len(y)), [dot(column, column) for column in c]
    w, r = [0.0 for _ in c], y
    for _ in range(MOST_SWEEPS):
        changes = [0.0]
        for j, column in enumerate(c):
            if norms[j] != 0:
                r = [rest + w[j] * x for rest, x in zip(r, column, strict=True)]
                new = _shrunk(dot(column, r), penalty) / norms[j]
                r = [rest - new * x for rest, x in zip(r, column, strict=True)]
                changes.append(abs(new - w[j]))
                w[j] = new
        if max(changes) < SETTLED:
            break
    return w


def lasso(features: Table, targets: Numbers, alpha: float, queries: Table) -> dict[str, Any]:
    return _fitted(_lasso, features, targets, alpha, queries)
