"""Least squares by the normal equations. Weights are the intercept, then the coefficients."""

import numpy as np

from reference.arithmetic.arrays import Floats, Json, require_paired
from reference.arithmetic.solve import solver
from reference.arithmetic.sums import MultiplyAdd, Sum
from reference.rules import Rules, Stage

NORMAL = Sum("normal", "the entries of the normal equations", multiplies=True)
PREDICTION = MultiplyAdd("prediction", "the terms of a linear prediction")


def with_ones(features: Floats) -> Floats:
    return np.concatenate([np.ones((len(features), 1)), features], axis=1)


@Stage
def normal_equations(rules: Rules, features: Floats, targets: Floats) -> Floats:
    """XᵀX, with Xᵀy as its last column."""
    columns = np.column_stack([with_ones(features), targets])
    n = columns.shape[1] - 1
    a = np.empty((n, n + 1))
    for i in range(n):
        a[i, i:] = NORMAL.total(rules, columns[:, i, None], columns[:, i:])
        a[i:, i] = a[i, i:n]  # x·y is y·x exactly, so the matrix is symmetric.
    return a


def fit_linear(rules: Rules, features: Floats, targets: Floats) -> Floats:
    require_paired(features, targets)
    return solver(rules, normal_equations(rules, features, targets))


@Stage
def predict_linear(rules: Rules, weights: Floats, queries: Floats) -> Floats:
    predictions = np.full(len(queries), weights[0])
    for weight, column in zip(weights[1:], queries.T, strict=True):
        predictions = PREDICTION.multiply_add(rules, weight, column, predictions)
    return predictions


def linear_model(weights: Floats) -> Json:
    return {"intercept": float(weights[0]), "coefficients": weights[1:].tolist()}
