"""The deviations of `chapters`: those derived from its source, and the few that can't be.

They are apart from the catalogue, since they load only with the rewritten modules.
"""

import math

from conformance.modules import deviations_in
from conformance.suite import Deviation, deviation
from conformance.suite.generic.summation import plain

from . import chapters
from .chapters import components, regression, weighted
from .chapters.tables import Numbers, Table, columns_of


@deviation(
    "rounding",
    weighted.weighted_gini,
    "Starts a weighted Gini index at 1, and subtracts each p·p in turn.",
    "Add up the p·p from 0, and subtract that sum from 1.",
    "PHP",
)
def weighted_gini_by_subtraction(shares: Numbers) -> float:
    return float(plain([-(p * p) for p in shares], 1.0))


@deviation(
    "rounding",
    weighted.in_label_order,
    "Adds a weighted Gini index's shares in the labels' sorted order.",
    "Add them in order of first appearance.",
)
def weighted_gini_labels_sorted(totals: weighted.Totals) -> Numbers:
    return [total for _, total in sorted(totals.items())]


@deviation(
    "rounding",
    weighted.node_weight,
    "Adds up a node's weights in each feature's sorted order.",
    "Add them up once, in the node's own order.",
    "Java",
)
def node_weight_in_sorted_order(in_own_order: float, rising: list[weighted.Row]) -> float:
    return weighted.weight_of(rising)


@deviation(
    "rounding",
    regression.intercept,
    "Subtracts each mean·coefficient in turn from the targets' mean, in ridge and lasso.",
    "Add up the products from 0, and subtract that sum.",
    "Java",
)
def intercept_by_subtraction(target_mean: float, means: Numbers, w: Numbers) -> float:
    return float(plain([-(a * b) for a, b in zip(means, w, strict=True)], target_mean))


@deviation(
    "convention",
    regression.lasso_penalty,
    "Weighs lasso's alpha against the mean squared error, so that it counts n times.",
    "Divide alpha by the number of rows.",
    "scikit-learn",
)
def lasso_alpha_times_n(alpha: float, n: int) -> float:
    return alpha * n


@deviation(
    "rounding",
    components.rotated,
    "Turns two whole columns and then two whole rows, and sets no entry to 0.",
    "Mirror the turned entries, move the diagonal by t·h, and set a[p][q] to 0.",
    "PHP",
)
def jacobi_columns_then_rows(a: Table, p: int, q: int, t: float, c: float, s: float) -> Table:
    once = components.turned(a, p, q, c, s)
    return columns_of(components.turned(columns_of(once), p, q, c, s))


@deviation(
    "rounding",
    components.rotation,
    "Finds a Jacobi rotation by atan, cos and sin, where those are this machine's C library's.",
    "Find t from theta by a square root, and c and s from t.",
)
def jacobi_by_angle(a_pp: float, a_qq: float, h: float) -> tuple[float, float, float]:
    angle = math.pi / 4 if a_pp == a_qq else math.atan(2 * h / (a_qq - a_pp)) / 2
    return math.tan(angle), math.cos(angle), math.sin(angle)


@deviation(
    "convention",
    components.signed,
    "Leaves a principal component with the sign that the rotations gave it.",
    "Negate a component whose first entry of greatest magnitude is negative.",
)
def component_sign_as_found(vector: Numbers) -> Numbers:
    return vector


DECLARED = [each for each in list(globals().values()) if isinstance(each, Deviation)]
DEVIATIONS = [*DECLARED, *deviations_in(chapters.__name__)]
