"""Gaussian elimination with partial pivoting."""

import numpy as np

from reference.arithmetic.arrays import Floats, require_paired
from reference.arithmetic.sums import MultiplyAdd
from reference.refusal import require
from reference.rules import Rules, Stage, Step

SMALLEST_PIVOT = 1e-12
SOLVER = MultiplyAdd("solver", "elimination and back-substitution")


@Step
def largest(rules: Rules, sizes: Floats) -> int:
    return int(sizes.argmax())  # The first of equals.


def pivot_row(rules: Rules, a: Floats, k: int) -> int:
    row = k + largest(rules, np.abs(a[k:, k]))
    require(abs(a[row, k]) >= SMALLEST_PIVOT, "the matrix is singular: a pivot is below 1e-12")
    return row


def minus_product(rules: Rules, value: Floats, factor: Floats, other: Floats) -> Floats:
    return SOLVER.multiply_add(rules, -factor, other, value)


@Step
def back_substitute(rules: Rules, a: Floats) -> Floats:
    n = len(a)
    x = np.zeros(n)
    for i in reversed(range(n)):
        rest = a[i, n]
        for j in range(i + 1, n):
            rest = minus_product(rules, rest, a[i, j], x[j, ...])
        x[i] = rest / a[i, i]
    return x


@Stage
def solver(rules: Rules, augmented: Floats) -> Floats:
    """`augmented` is the matrix with the right-hand side as its last column."""
    a = augmented.copy()
    for k in range(len(a)):
        row = pivot_row(rules, a, k)
        a[[k, row]] = a[[row, k]]
        f = a[k + 1 :, k, None] / a[k, k]
        a[k + 1 :, k:] = minus_product(rules, a[k + 1 :, k:], f, a[k, k:])
    return back_substitute(rules, a)


def solve(rules: Rules, matrix: Floats, rhs: Floats) -> Floats:
    require_paired(matrix, rhs)
    require(matrix.shape[1] == len(matrix), "the matrix is not square")
    return solver(rules, np.column_stack([matrix, rhs]))
