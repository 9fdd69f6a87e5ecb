"""Other ways to place a tree's thresholds, and to compare values with them."""

import sys

import numpy as np

from conformance.suite import Json, deviation

from ..arithmetic import split, tree
from ..arithmetic.arrays import Flags, Floats, Labels, floats

GUARD = "Take (a+b)/2, and a only if that is not in [a, b)."
HALVE_THE_SUM = "Add a and b, then divide by 2."
DOUBLES = "Keep them as doubles."


@deviation(
    "logic",
    tree.goes_left,
    "Sends a query that equals the threshold to the right.",
    "Go left on <=, not on <.",
)
def strictly_less_goes_left(values: Floats, threshold: float) -> Flags:
    return values < threshold


@deviation(
    "logic",
    split.threshold,
    "Takes the lower neighbour as the threshold.",
    GUARD,
)
def lower_value_threshold(a: float, b: float) -> float:
    return a


@deviation(
    "logic",
    split.threshold,
    "Takes (a+b)/2 even when it rounds up to b or overflows, and fails on the empty child.",
    GUARD,
    "C#, Go, Haskell, Java, Kotlin, Nadesiko3, Node, PHP, Python, Ruby, Rust",
)
def midpoint_unguarded(a: float, b: float) -> float:
    return split.middle(a, b)


@deviation("rounding", split.middle, "Takes the middle of a and b as a + (b-a)/2.", HALVE_THE_SUM)
def midpoint_by_difference(a: float, b: float) -> float:
    return a + (b - a) / 2


@deviation(
    "convention",
    split.middle,
    "Takes the middle of a and b as a/2 + b/2, which doesn't overflow.",
    HALVE_THE_SUM,
    "scikit-learn",
)
def midpoint_of_halves(a: float, b: float) -> float:
    return a / 2 + b / 2


@deviation(
    "logic",
    tree.empty_child,
    'Makes a child with no rows a leaf labelled "".',
    GUARD,
    "Go, Node, Rust",
    shows_with="midpoint-unguarded",
)
def empty_child_blank() -> str:
    return ""


@deviation(
    "logic",
    tree.empty_child,
    "Makes a child with no rows a leaf labelled null.",
    GUARD,
    "Java",
    shows_with="midpoint-unguarded",
)
def empty_child_null() -> None:
    return None


@deviation(
    "logic",
    split.separable,
    "Never splits between neighbours that are less than 2.2e-16 apart.",
    "Split between any two values that are not exactly equal.",
    "Rust",
)
def near_values_not_split(a: Floats, b: Floats) -> Flags:
    return b - a >= sys.float_info.epsilon


def _float32(values: Floats | float) -> Floats:
    return floats(np.asarray(values).astype(np.float32))


@deviation(
    "logic",
    tree.tree,
    "Rounds features and queries to float32.",
    DOUBLES,
    "scikit-learn",
)
def float32_features(
    features: Floats, targets: Labels, max_depth: int | None, queries: Floats
) -> tuple[Json, Labels]:
    features, queries = _float32(features), _float32(queries)
    return tree.tree.specified(features, targets, max_depth, queries)


@deviation("logic", tree.goes_left, "Rounds queries to float32, and nothing else.", DOUBLES)
def float32_queries(values: Floats, threshold: float) -> Flags:
    return _float32(values) <= threshold


@deviation(
    "logic", tree.goes_left, "Rounds queries and thresholds to float32 when it predicts.", DOUBLES
)
def float32_predictions(values: Floats, threshold: float) -> Flags:
    return _float32(values) <= _float32(threshold)
