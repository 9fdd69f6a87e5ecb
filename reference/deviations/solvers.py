"""Other ways to eliminate. They combine with those of `pivots.py` and `substitution.py`."""

from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.suite import Step, deviation

from ..arithmetic import solve
from ..arithmetic.arrays import Floats
from ..arithmetic.solve import Pivoting, minus_product, over_diagonal, over_pivot
from .pivots import pivot_row_moved
from .substitution import IN_TURN, SUBSTITUTION, sums_first

ELIMINATE = "Clear only below the pivot, with f = a[i][k]/a[k][k], then back-substitute."


def _reduced(
    augmented: Floats, exchange: Callable[[int, int], dict[int, int]], *, normalise: bool
) -> Floats:
    """With every column of the matrix cleared, above its pivot and below."""
    a, pivoting = augmented.copy(), Pivoting(augmented, exchange)
    for k in range(len(a)):
        pivoting.bring_up(a, k)
        pivot_row = over_pivot(a[k], a[k, k]) if normalise else a[k].copy()
        f = a[:, k] if normalise else over_pivot(a[:, k], a[k, k])
        a[:, k:] = minus_product(a[:, k:], f[:, None], pivot_row[k:])
        a[k] = pivot_row
    return a


@deviation(
    "rounding",
    solve.solver,
    "Moves the pivot row to the front, divides it by the pivot, and clears above it too.",
    ELIMINATE,
    "Haskell",
)
def gauss_jordan(augmented: Floats) -> Floats:
    return _reduced(augmented, pivot_row_moved.replaces[solve.exchange], normalise=True)[:, -1]


@deviation(
    "rounding",
    solve.solver,
    "Swaps the pivot row in, divides it by the pivot, and clears above it too.",
    ELIMINATE,
    "Rust, Ruby",
)
def gauss_jordan_swap(augmented: Floats) -> Floats:
    return _reduced(augmented, solve.exchange, normalise=True)[:, -1]


@deviation(
    "rounding",
    solve.solver,
    "Swaps the pivot row in, clears above it too, and divides by the diagonal at the end.",
    ELIMINATE,
)
def gauss_jordan_divides_last(augmented: Floats) -> Floats:
    a = _reduced(augmented, solve.exchange, normalise=False)
    return np.asarray(over_diagonal(a[:, -1], a.diagonal()))


@deviation(
    "rounding",
    solve.solver,
    "Inverts the matrix by Gauss-Jordan elimination, and multiplies the right-hand side by that.",
    ELIMINATE,
)
def inverts_the_matrix(augmented: Floats) -> Floats:
    n = len(augmented)
    beside_identity = np.column_stack([augmented[:, :n], np.eye(n)])
    inverse = _reduced(beside_identity, solve.exchange, normalise=True)[:, n:]
    return SUBSTITUTION.total(inverse.T, augmented[:, n:])


@deviation(
    "rounding",
    solve.solver,
    "Divides the pivot row by the pivot, clears below it, and back-substitutes without dividing.",
    ELIMINATE,
)
def pivot_row_normalised(augmented: Floats) -> Floats:
    a, pivoting = augmented.copy(), Pivoting(augmented)
    for k in range(len(a)):
        pivoting.bring_up(a, k)
        a[k] = over_pivot(a[k], a[k, k])
        a[k, k] = 1
        a[k + 1 :, k:] = minus_product(a[k + 1 :, k:], a[k + 1 :, k, None], a[k, k:])
    return solve.substitute_back(a)


doolittle_rest = Step(sums_first, "doolittle-rest")


@deviation(
    "rounding",
    solve.solver,
    "Factors the matrix by Doolittle's method: each entry, and each of forward substitution, "
    "subtracts one sum of products.",
    ELIMINATE,
    "PHP",
)
def doolittle_lu(augmented: Floats) -> Floats:
    a, pivoting = augmented.copy(), Pivoting(augmented)
    for k in range(len(a)):
        if k:
            a[k:, k] -= SUBSTITUTION.total(a[k:, :k].T, a[:k, k, None])
        pivoting.bring_up(a, k)
        if 0 < k < len(a) - 1:
            a[k, k + 1 : -1] -= SUBSTITUTION.total(a[k, :k, None], a[:k, k + 1 : -1])
        a[k + 1 :, k] = over_pivot(a[k + 1 :, k], a[k, k])
    solve.substitute_forward(a, doolittle_rest)
    return solve.substitute_back(a)


@deviation(
    "rounding",
    doolittle_rest,
    "After Doolittle's factoring, forward substitution subtracts term by term.",
    IN_TURN,
    shows_with="doolittle-lu",
)
def forward_substitution_term_by_term(value: Any, entries: Floats, known: Floats) -> Any:
    return solve.term_by_term(value, entries, known)
