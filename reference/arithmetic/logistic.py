"""L2 logistic regression by Newton's method. Weights are the intercept, then the coefficients.

The features are centred and each step's system is scaled to a unit diagonal, so that the solver's
absolute limit on pivots holds for features of any size.
"""

from typing import NamedTuple

import numpy as np

from conformance.suite import Stage, Step, require
from conformance.suite.sums import Sum

from .arrays import Flags, Floats
from .linear import predict_linear, symmetric_sums, with_ones
from .log_loss import (
    base_log_odds,
    derivatives,
    losses,
    require_both_classes,
    sigmoid,
)
from .mean import MEAN
from .solve import solver

NEWTON = Sum("newton", "the objective and derivatives of logistic regression", multiplies=True)

MOST_STEPS = 100
MOST_TRIES = 30
TOLERANCE = 1e-12
DIAGONAL = 1.00000000001
"""A little over 1, which keeps every pivot above the limit even when features repeat."""


class Problem(NamedTuple):
    """`x` is a column of ones, then the centred features. Each weight has its own penalty."""

    x: Floats
    positives: Flags
    penalties: Floats


class Point(NamedTuple):
    weights: Floats
    z: Floats
    objective: float


@Step
def penalties(c: float, width: int) -> Floats:
    """The intercept is free."""
    return np.append(0.0, np.full(width, 1 / c))


def point_at(problem: Problem, weights: Floats) -> Point:
    z = predict_linear(weights, problem.x[:, 1:])
    loss = NEWTON.total(losses(z, problem.positives))
    penalty = NEWTON.total(problem.penalties * weights, weights)
    return Point(weights, z, float(loss + penalty / 2))


def newton_step(problem: Problem, point: Point) -> tuple[Floats, float]:
    """What to take from the weights, and twice the fall in the objective that it promises."""
    x = problem.x
    g, h = derivatives(point.z, problem.positives)
    gradient = NEWTON.total(g[:, None], x) + problem.penalties * point.weights
    hessian = symmetric_sums(NEWTON, h[:, None] * x, x)
    scales = np.sqrt(hessian.diagonal() + problem.penalties)
    matrix = hessian / (scales[:, None] * scales)
    np.fill_diagonal(matrix, DIAGONAL)
    step = solver(np.column_stack([matrix, gradient / scales])) / scales
    return step, float(NEWTON.total(gradient, step))


@Step
def descend(problem: Problem, point: Point, step: Floats) -> Point | None:
    """The first lower point as the step is halved, if there is one."""
    for _ in range(MOST_TRIES):
        following = point_at(problem, point.weights - step)
        if following.objective < point.objective:
            return following
        step = step / 2
    return None


def minimize(problem: Problem, weights: Floats) -> Floats:
    point = point_at(problem, weights)
    for _ in range(MOST_STEPS):
        step, decrement = newton_step(problem, point)
        if decrement <= TOLERANCE * point.objective:
            return point.weights - step
        following = descend(problem, point, step)
        if following is None:
            break
        point = following
    return point.weights


@Stage
def fit_logistic(features: Floats, positives: Flags, c: float) -> Floats:
    require(c > 0, f"c is not above 0: {c}")
    require_both_classes(positives)
    width = features.shape[1]
    means = MEAN.mean(features)
    x = np.asfortranarray(with_ones(features - means))  # Every sum runs down a column.
    start = np.append(base_log_odds(positives), np.zeros(width))
    weights = minimize(Problem(x, positives, penalties(c, width)), start)
    return np.append(predict_linear(weights, -means[None, :]), weights[1:])


def predict_logistic(weights: Floats, queries: Floats) -> Floats:
    return sigmoid(predict_linear(weights, queries))[0]
