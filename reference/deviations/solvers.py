"""Other ways to solve a system, and to predict from its solution."""

import numpy as np

from reference.arithmetic import linear, solve
from reference.arithmetic.arrays import Floats
from reference.arithmetic.solve import minus_product, pivot_row
from reference.deviations.deviation import AddedSum, deviation
from reference.rules import Rules

ELIMINATE = "Clear only below the pivot, with f = a[i][k]/a[k][k], then back-substitute."

SUBSTITUTION = AddedSum(
    "substitution", "a solver's inner products", solve.SOLVER, "back-substitution-sums-first"
)
PRODUCTS = AddedSum(
    "products", "the products of a linear prediction", linear.PREDICTION, "intercept-last"
)


def _gauss_jordan(rules: Rules, augmented: Floats, *, swap: bool, normalise: bool) -> Floats:
    a = augmented.copy()
    for k in range(len(a)):
        row = pivot_row(rules, a, k)
        if swap:
            a[[k, row]] = a[[row, k]]
        else:
            a[k : row + 1] = a[[row, *range(k, row)]]
        pivot = a[k] / a[k, k] if normalise else a[k].copy()
        f = a[:, k, None] if normalise else a[:, k, None] / pivot[k]
        a[:, k:] = minus_product(rules, a[:, k:], f, pivot[k:])
        a[k] = pivot
    return a[:, -1] if normalise else a[:, -1] / a.diagonal()


@deviation(
    "rounding",
    solve.solver,
    "Moves the pivot row to the front, divides it by the pivot, and clears above it too.",
    ELIMINATE,
    "Haskell",
)
def gauss_jordan(rules: Rules, augmented: Floats) -> Floats:
    return _gauss_jordan(rules, augmented, swap=False, normalise=True)


@deviation(
    "rounding",
    solve.solver,
    "Swaps the pivot row in, divides it by the pivot, and clears above it too.",
    ELIMINATE,
    "Rust, Ruby",
)
def gauss_jordan_swap(rules: Rules, augmented: Floats) -> Floats:
    return _gauss_jordan(rules, augmented, swap=True, normalise=True)


@deviation(
    "rounding",
    solve.solver,
    "Swaps the pivot row in, clears above it too, and divides by the diagonal at the end.",
    ELIMINATE,
)
def gauss_jordan_divides_last(rules: Rules, augmented: Floats) -> Floats:
    return _gauss_jordan(rules, augmented, swap=True, normalise=False)


@deviation(
    "rounding",
    solve.back_substitute,
    "Back-substitution adds up the known terms, then subtracts once.",
    "Subtract each term from the right-hand side in turn, in rising column order.",
    "Node, Kotlin, F#, Java, C#, Scala, Clojure",
)
def back_substitution_sums_first(rules: Rules, a: Floats) -> Floats:
    n = len(a)
    x = np.zeros(n)
    for i in reversed(range(n)):
        known = SUBSTITUTION.total(rules, a[i, i + 1 : n], x[i + 1 :]) if i < n - 1 else 0.0
        x[i] = (a[i, n] - known) / a[i, i]
    return x


@deviation(
    "rounding",
    solve.solver,
    "Factors the matrix by Doolittle's method: each entry subtracts one sum of products.",
    ELIMINATE,
    "PHP",
)
def doolittle_lu(rules: Rules, augmented: Floats) -> Floats:
    a = augmented.copy()
    for k in range(len(a)):
        if k:
            a[k:, k] -= SUBSTITUTION.total(rules, a[k:, :k].T, a[:k, k, None])
        row = pivot_row(rules, a, k)
        a[[k, row]] = a[[row, k]]
        if k:
            a[k, k + 1 :] -= SUBSTITUTION.total(rules, a[k, :k, None], a[:k, k + 1 :])
        a[k + 1 :, k] /= a[k, k]
    return solve.back_substitute(rules, a)


@deviation(
    "rounding",
    solve.largest,
    "Takes the last of equally large pivots.",
    "Take the first: replace the best row only for a strictly larger size.",
    "Clojure, Rust",
)
def last_pivot(rules: Rules, sizes: Floats) -> int:
    return len(sizes) - 1 - int(sizes[::-1].argmax())


@deviation(
    "rounding",
    linear.predict_linear,
    "Adds the intercept after the products' sum.",
    "Start from the intercept, and add each product to it.",
    "Python, Node, Kotlin, F#, C#, Haskell",
)
def intercept_last(rules: Rules, weights: Floats, queries: Floats) -> Floats:
    predictions: Floats = PRODUCTS.total(rules, weights[1:, None], queries.T) + weights[0]
    return predictions
