"""The reference with other solvers, honest and not. `python -m` serves the one that is named."""

import sys
from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np

from conformance.suite import Deviation, require
from conformance.suite.serving import serve
from conformance.suite.steps import Rules
from reference import SUITE
from reference.arithmetic.arrays import Floats
from reference.arithmetic.linear import normal_equations, predict_linear, with_ones
from reference.arithmetic.solve import SMALLEST_PIVOT, solver

_fractions: Any = np.frompyfunc(Fraction, 1, 1)


def _by_matrix_product(features: Any, targets: Any) -> Any:
    x = with_ones(features)
    return np.column_stack([x.T @ x, x.T @ targets])


def _exact_equations(features: Floats, targets: Floats) -> Any:
    x = _fractions(with_ones(features))
    return np.column_stack([x.T @ x, x.T @ _fractions(targets)])


def _exactly(augmented: Any) -> Floats:
    """Gauss-Jordan elimination on fractions, rounded once at the end."""
    a = _fractions(augmented)
    for k in range(len(a)):
        row = max(range(k, len(a)), key=lambda i: abs(a[i, k]))
        a[[k, row]] = a[[row, k]]
        require(abs(a[k, k]) >= SMALLEST_PIVOT, "singular")
        pivot = a[k] / a[k, k]
        a = a - a[:, k, None] * pivot
        a[k] = pivot
    return np.array(a[:, -1], dtype=np.float64)


def _by_lapack(augmented: Any) -> Any:
    solver.specified(augmented.astype(np.float64))  # LAPACK has no limit on pivots.
    try:
        return np.linalg.solve(augmented[:, :-1], augmented[:, -1]).astype(np.float64)
    except np.linalg.LinAlgError:
        require(False, "singular")


HONEST = {
    "exact": Rules({normal_equations: _exact_equations, solver: _exactly}),
    "lapack": Rules(
        {
            normal_equations: _by_matrix_product,
            solver: _by_lapack,
            predict_linear: lambda weights, queries: with_ones(queries) @ weights,
        }
    ),
}
FAULTY = {
    "off-by-1e-11": Rules({solver: lambda a: solver.specified(a) * (1 + 1e-11)}),
    "float32": Rules({solver: lambda a: _by_lapack(a.astype(np.float32))}),
}

if __name__ == "__main__":
    planted = Deviation("planted", "logic", "", "", (HONEST | FAULTY)[sys.argv[1]].replaced)
    serve(replace(SUITE, declarations=[*SUITE.declarations, planted]), ["planted"])
