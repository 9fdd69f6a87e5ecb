"""The loss that logistic regression and boosting minimise. `z` are log-odds of being positive."""

import numpy as np

from conformance.suite import Step, require

from .arrays import Flags, Floats, floats
from .elementary import exp, log


@Step
def sigmoid(z: Floats) -> tuple[Floats, Floats]:
    """The probability of each class, positive first. Neither is taken as 1 less the other."""
    e = exp(-np.abs(z))
    likely, unlikely = 1 / (1 + e), e / (1 + e)
    return np.where(z >= 0, likely, unlikely), np.where(z >= 0, unlikely, likely)


def require_both_classes(positives: Flags) -> None:
    require(positives.any() and not positives.all(), "there is only one class to learn from")


@Step
def base_log_odds(positives: Flags) -> float:
    count = int(np.count_nonzero(positives))
    return float(log(floats([count / (len(positives) - count)]))[0])


def losses(z: Floats, positives: Flags) -> Floats:
    e = exp(-np.abs(z))
    u = 1 + e
    log_one_plus_e = log(u) + (e - (u - 1)) / u  # A tiny e keeps its digits.
    return log_one_plus_e + np.maximum(np.where(positives, -z, z), 0)


def derivatives(z: Floats, positives: Flags) -> tuple[Floats, Floats]:
    """Each row's gradient and hessian."""
    p, q = sigmoid(z)
    return np.where(positives, -q, p), p * q
