"""Standardising: each column less its mean, over its standard deviation."""

from typing import NamedTuple

import numpy as np

from conformance.suite import Stage, Step

from .arrays import Flags, Floats
from .mean import MEAN
from .moments import variance

EPSILON = 2.220446049250313e-16


class Scaler(NamedTuple):
    means: Floats
    scales: Floats


@Step
def column_stds(features: Floats, means: Floats) -> Floats:
    return np.sqrt(variance(features, means, len(features)))


@Step
def constant(stds: Floats, means: Floats, count: int) -> Flags:
    """Whether the rounding of the mean could be all of a column's spread."""
    bounds: Floats = (count * np.abs(means)) * EPSILON
    return stds <= bounds


@Stage
def fit_scaler(features: Floats) -> Scaler:
    means = MEAN.mean(features)
    stds = column_stds(features, means)
    return Scaler(means, np.where(constant(stds, means, len(features)), 1.0, stds))


@Step
def scaled(scaler: Scaler, rows: Floats) -> Floats:
    return (rows - scaler.means) / scaler.scales


@Step
def scaled_queries(scaler: Scaler, queries: Floats) -> Floats:
    """Rows that the scaler was not fitted on."""
    return scaled(scaler, queries)
