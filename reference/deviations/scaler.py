"""Other ways to standardise, and rows that a scaler should not see."""

import numpy as np

from conformance.suite import deviation

from ..arithmetic import cross_validation, scaler
from ..arithmetic.arrays import Flags, Floats
from ..arithmetic.folds import Fold
from ..arithmetic.moments import variance
from ..arithmetic.scaler import Scaler

TRAIN_ONLY = "Fit the scaler on each fit's training rows alone, and scale all other rows with it."
BOUND = "Give a column the scale 1 when its std <= (n·|mean|)·2^-52."


@deviation(
    "logic",
    cross_validation.fold_scaler,
    "Standardises the whole table before it is split, which leaks test rows into training.",
    TRAIN_ONLY,
)
def scaler_fitted_before_split(features: Floats, fold: Fold) -> Scaler:
    return scaler.fit_scaler(features)


@deviation(
    "logic", scaler.scaled_queries, "Fits a second scaler on the rows to predict.", TRAIN_ONLY
)
def scaler_refitted_on_queries(fitted: Scaler, queries: Floats) -> Floats:
    own = scaler.fit_scaler(queries) if len(queries) else fitted
    return scaler.scaled(own, queries)


@deviation(
    "logic",
    scaler.column_stds,
    "Scales by the sample standard deviation, with the divisor n - 1.",
    "Divide a column's squared differences by n.",
)
def scaler_divisor_n_minus_one(features: Floats, means: Floats) -> Floats:
    return np.sqrt(variance(features, means, max(1, len(features) - 1)))


@deviation("logic", scaler.constant, "Takes a column as constant only if its std is 0.", BOUND)
def constant_only_at_zero(stds: Floats, means: Floats, count: int) -> Flags:
    return np.equal(stds, 0)


@deviation(
    "logic", scaler.constant, "Takes a column as constant if its std is below about 1e-12.", BOUND
)
def constant_below_fixed_bound(stds: Floats, means: Floats, count: int) -> Flags:
    return stds < 1e-12


@deviation("logic", scaler.constant, "Divides a constant column by its std, even by 0.", BOUND)
def constant_column_divided(stds: Floats, means: Floats, count: int) -> Flags:
    return np.zeros(len(stds), dtype=bool)


@deviation("rounding", scaler.scaled, "Multiplies by 1/scale.", "Divide x - mean by the scale.")
def reciprocal_scale(fitted: Scaler, rows: Floats) -> Floats:
    return (rows - fitted.means) * (1 / fitted.scales)
