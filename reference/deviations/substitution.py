"""Other ways to take the known terms off a right-hand side, and to add up a prediction."""

from typing import Any

from conformance.suite import deviation
from conformance.suite.sums import AddedSum

from ..arithmetic import linear, solve
from ..arithmetic.arrays import Floats

IN_TURN = "Subtract each term from the right-hand side in turn, in rising column order."

SUBSTITUTION = AddedSum(
    "substitution", "a solver's inner products", solve.SOLVER, "back-substitution-sums-first"
)
PRODUCTS = AddedSum(
    "products", "the products of a linear prediction", linear.PREDICTION, "intercept-last"
)


def sums_first(value: Any, entries: Floats, known: Floats) -> Any:
    return value - SUBSTITUTION.total(entries, known)


@deviation(
    "rounding",
    solve.back_rest,
    "Back-substitution adds up the known terms, then subtracts once.",
    IN_TURN,
    "Node, Kotlin, F#, Java, C#, Scala, Clojure, PHP",
)
def back_substitution_sums_first(value: Any, entries: Floats, known: Floats) -> Any:
    return sums_first(value, entries, known)


@deviation(
    "rounding",
    solve.forward_rest,
    "Forward substitution adds up the known terms, then subtracts once.",
    IN_TURN,
)
def forward_substitution_sums_first(value: Any, entries: Floats, known: Floats) -> Any:
    return sums_first(value, entries, known)


@deviation(
    "rounding",
    solve.back_order,
    "Back-substitution takes the known terms from the last column down.",
    IN_TURN,
)
def back_substitution_falling(columns: range) -> list[int]:
    return list(reversed(columns))


@deviation(
    "rounding",
    solve.forward_order,
    "Forward substitution takes the known terms from the diagonal down to the first column.",
    IN_TURN,
)
def forward_substitution_falling(columns: range) -> list[int]:
    return list(reversed(columns))


@deviation(
    "rounding",
    linear.predict_linear,
    "Adds the intercept after the products' sum.",
    "Start from the intercept, and add each product to it.",
    "Python, Node, Kotlin, F#, C#, Haskell",
)
def intercept_last(weights: Floats, queries: Floats) -> Floats:
    predictions: Floats = PRODUCTS.total(weights[1:, None], queries.T) + weights[0]
    return predictions
