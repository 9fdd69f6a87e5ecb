"""L2 logistic regression by Newton's method. Weights are the intercept, then the coefficients.

The features are centred and each step's system is scaled to a unit diagonal, so that the solver's
absolute limit on pivots holds for features of any size.
"""

from typing import NamedTuple

import numpy as np

from reference.arithmetic.arrays import Flags, Floats
from reference.arithmetic.linear import predict_linear, with_ones
from reference.arithmetic.log_loss import (
    base_log_odds,
    derivatives,
    losses,
    require_both_classes,
    sigmoid,
)
from reference.arithmetic.solve import solver
from reference.arithmetic.sums import MEAN, Sum
from reference.refusal import require
from reference.rules import Rules, Stage, Step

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
def penalties(rules: Rules, c: float, width: int) -> Floats:
    """The intercept is free."""
    return np.append(0.0, np.full(width, 1 / c))


def point_at(rules: Rules, problem: Problem, weights: Floats) -> Point:
    z = predict_linear(rules, weights, problem.x[:, 1:])
    loss = NEWTON.total(rules, losses(rules, z, problem.positives))
    penalty = NEWTON.total(rules, problem.penalties * weights, weights)
    return Point(weights, z, float(loss + penalty / 2))


def newton_step(rules: Rules, problem: Problem, point: Point) -> tuple[Floats, float]:
    """What to take from the weights, and twice the fall in the objective that it promises."""
    x, n = problem.x, len(point.weights)
    g, h = derivatives(rules, point.z, problem.positives)
    gradient = NEWTON.total(rules, g[:, None], x) + problem.penalties * point.weights
    hessian = np.empty((n, n))
    for i in range(n):
        hessian[i, i:] = hessian[i:, i] = NEWTON.total(rules, (h * x[:, i])[:, None], x[:, i:])
    scales = np.sqrt(hessian.diagonal() + problem.penalties)
    matrix = hessian / (scales[:, None] * scales)
    np.fill_diagonal(matrix, DIAGONAL)
    step = solver(rules, np.column_stack([matrix, gradient / scales])) / scales
    return step, float(NEWTON.total(rules, gradient, step))


@Step
def descend(rules: Rules, problem: Problem, point: Point, step: Floats) -> Point | None:
    """The first lower point as the step is halved, if there is one."""
    for _ in range(MOST_TRIES):
        following = point_at(rules, problem, point.weights - step)
        if following.objective < point.objective:
            return following
        step = step / 2
    return None


def minimize(rules: Rules, problem: Problem, weights: Floats) -> Floats:
    point = point_at(rules, problem, weights)
    for _ in range(MOST_STEPS):
        step, decrement = newton_step(rules, problem, point)
        if decrement <= TOLERANCE * point.objective:
            return point.weights - step
        following = descend(rules, problem, point, step)
        if following is None:
            break
        point = following
    return point.weights


@Stage
def fit_logistic(rules: Rules, features: Floats, positives: Flags, c: float) -> Floats:
    require(c > 0, f"c is not above 0: {c}")
    require_both_classes(positives)
    width = features.shape[1]
    means = MEAN.mean(rules, features)
    x = np.asfortranarray(with_ones(features - means))  # Every sum runs down a column.
    start = np.append(base_log_odds(rules, positives), np.zeros(width))
    weights = minimize(rules, Problem(x, positives, penalties(rules, c, width)), start)
    return np.append(predict_linear(rules, weights, -means[None, :]), weights[1:])


def predict_logistic(rules: Rules, weights: Floats, queries: Floats) -> Floats:
    return sigmoid(rules, predict_linear(rules, weights, queries))[0]
