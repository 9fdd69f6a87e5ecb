"""Other ways to set up least squares."""

import numpy as np

from conformance.suite import deviation

from ..arithmetic import linear
from ..arithmetic.arrays import Floats
from ..arithmetic.solve import solver


@deviation(
    "rounding",
    linear.solve_for_weights,
    "Puts the column of ones last, so that the intercept is the last unknown.",
    "Put the 1 in front of each row.",
)
def ones_column_last(equations: Floats) -> Floats:
    """Each entry is the same sum wherever it stands, so the equations are only rearranged."""
    n = len(equations)
    order = [*range(1, n), 0]
    solution = solver(equations.take(order, axis=0).take([*order, n], axis=1))
    return np.concatenate([solution[-1:], solution[:-1]])
