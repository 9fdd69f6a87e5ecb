"""Gaussian elimination with partial pivoting. Each choice that a solver makes is a step.

Each factor f is kept where it cleared an entry, so that b can be eliminated afterwards. That is
forward substitution: the specification's operations on b, in its order for each b[i].
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.suite import Stage, Step, require
from conformance.suite.sums import MultiplyAdd

from .arrays import Floats, require_paired

SMALLEST_PIVOT = 1e-12
SOLVER = MultiplyAdd("solver", "elimination and back-substitution")


@Step
def pivot_candidates(column: Floats, as_given: Floats) -> Floats:
    """The column from the diagonal down, as elimination has left it."""
    return column


@Step
def pivot_sizes(candidates: Floats, given_rows: Floats) -> Floats:
    return np.abs(candidates)


@Step
def largest(sizes: Floats) -> int:
    return int(sizes.argmax())  # The first of equals.


@Step
def exchange(k: int, p: int) -> dict[int, int]:
    """Which row comes to each place that changes."""
    return {k: p, p: k}


@Step
def usable(pivot: float) -> bool:
    return abs(pivot) >= SMALLEST_PIVOT


class Pivoting:
    """Chooses the pivots of one system. `rows` are its given rows, in their present order."""

    def __init__(
        self, augmented: Floats, exchange: Callable[[int, int], dict[int, int]] = exchange
    ) -> None:
        self.exchange = exchange
        self.given = augmented[:, : len(augmented)]
        self.rows = self.given.copy()

    def bring_up(self, a: Floats, k: int) -> None:
        """Puts the pivot of column k in row k."""
        candidates = pivot_candidates(a[k:, k], self.given[k:, k])
        p = k + largest(pivot_sizes(candidates, self.rows[k:]))
        pivot = float(a[p, k])
        require(usable(pivot), "the matrix is singular: a pivot is below 1e-12")
        if p != k:
            moves = self.exchange(k, p)
            for table in a, self.rows:
                table[list(moves)] = table[list(moves.values())]


@Step
def over_pivot(entries: Floats, pivot: Any) -> Floats:
    return entries / np.float64(pivot)


@Step
def over_diagonal(rest: Any, diagonal: Any) -> Any:
    return rest / diagonal


def minus_product(value: Floats, factor: Floats, other: Floats) -> Floats:
    return SOLVER.multiply_add(-factor, other, value)


def term_by_term(value: Any, entries: Floats, known: Floats) -> Any:
    return SOLVER.one_at_a_time(value, -entries, known)


def rising(columns: range) -> list[int]:
    return list(columns)


forward_order, back_order = Step(rising, "forward-order"), Step(rising, "back-order")
forward_rest, back_rest = Step(term_by_term, "forward-rest"), Step(term_by_term, "back-rest")


def substitute_forward(a: Floats, rest: Callable[[Any, Floats, Floats], Any]) -> None:
    """Eliminates b, the last column, with the factors below the diagonal."""
    b = a[:, -1]
    for i in range(1, len(a)):
        k = forward_order(range(i))
        b[i] = rest(b[i], a[i].take(k), b.take(k))


def substitute_back(a: Floats) -> Floats:
    n = len(a)
    solution = a[:, n].copy()
    for i in reversed(range(n)):
        if j := back_order(range(i + 1, n)):
            solution[i] = back_rest(solution[i], a[i].take(j), solution.take(j))
        solution[i] = over_diagonal(solution[i], a[i, i])
    return solution


@Stage
def solver(augmented: Floats) -> Floats:
    """`augmented` is the matrix with the right-hand side as its last column."""
    a, pivoting = augmented.copy(), Pivoting(augmented)
    for k in range(len(a)):
        pivoting.bring_up(a, k)
        if k + 1 < len(a):
            i = j = slice(k + 1, len(a))
            a[i, k] = f = over_pivot(a[i, k], a[k, k])
            a[i, j] = minus_product(a[i, j], f[:, None], a[k, j])
    substitute_forward(a, forward_rest)
    return substitute_back(a)


def solve(matrix: Floats, rhs: Floats) -> Floats:
    require_paired(matrix, rhs)
    require(matrix.shape[1] == len(matrix), "the matrix is not square")
    return solver(np.column_stack([matrix, rhs]))
