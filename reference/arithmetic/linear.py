"""Least squares by the normal equations. Weights are the intercept, then the coefficients."""

import numpy as np

from conformance.suite import Json, Stage, Step
from conformance.suite.sums import PartOfSum, RunningTotal, Sum

from .arrays import Floats, require_paired
from .solve import solver

NORMAL = Sum("normal", "the entries of the normal equations", multiplies=True)
XTX = PartOfSum("xtx", "the matrix of the normal equations, XᵀX", NORMAL)
XTY = PartOfSum("xty", "the right-hand side of the normal equations, Xᵀy", NORMAL)
PREDICTION = RunningTotal("prediction", "the intercept and products of a linear prediction")
MOST_TERMS = 1 << 19
"""How many products one call of a sum is given. Other ways to add are quicker with many."""


def with_ones(features: Floats) -> Floats:
    return np.concatenate([np.ones((len(features), 1)), features], axis=1)


def symmetric_sums(place: Sum, left: Floats, right: Floats) -> Floats:
    """Entries [i][j] and [j][i], for i <= j, are the sum over the rows of left[i] · right[j]."""
    count, n = left.shape
    sums = np.empty((n, n))
    band = max(MOST_TERMS // (count * n), 1)
    for i in range(0, n, band):
        sums[i : i + band, i:] = place.total(left[:, i : i + band, None], right[:, None, i:])
    return np.where(np.tri(n, dtype=bool), sums.T, sums)


@Stage
def normal_equations(features: Floats, targets: Floats) -> Floats:
    """XᵀX, with Xᵀy as its last column."""
    x = with_ones(features)
    return np.column_stack([symmetric_sums(XTX, x, x), XTY.total(x, targets[:, None])])


@Step
def solve_for_weights(equations: Floats) -> Floats:
    return solver(equations)


@Step
def fit_linear(features: Floats, targets: Floats) -> Floats:
    require_paired(features, targets)
    return solve_for_weights(normal_equations(features, targets))


@Stage
def predict_linear(weights: Floats, queries: Floats) -> Floats:
    predictions: Floats = PREDICTION.add_to(weights[0], weights[1:, None], queries.T)
    return predictions


@Step
def linear(features: Floats, targets: Floats, queries: Floats) -> tuple[Floats, Floats]:
    """The weights, and their predictions."""
    weights = fit_linear(features, targets)
    return weights, predict_linear(weights, queries)


def linear_model(weights: Floats) -> Json:
    return {"intercept": float(weights[0]), "coefficients": weights[1:].tolist()}
