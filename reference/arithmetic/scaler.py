"""Standardising: each column less its mean, over its standard deviation."""

from typing import NamedTuple

import numpy as np

from reference.arithmetic.arrays import Flags, Floats
from reference.arithmetic.moments import variance
from reference.arithmetic.sums import MEAN
from reference.rules import Rules, Stage, Step

EPSILON = 2.220446049250313e-16


class Scaler(NamedTuple):
    means: Floats
    scales: Floats


@Step
def column_stds(rules: Rules, features: Floats, means: Floats) -> Floats:
    return np.sqrt(variance(rules, features, means, len(features)))


@Step
def constant(rules: Rules, stds: Floats, means: Floats, count: int) -> Flags:
    """Whether the rounding of the mean could be all of a column's spread."""
    bounds: Floats = (count * np.abs(means)) * EPSILON
    return stds <= bounds


@Stage
def fit_scaler(rules: Rules, features: Floats) -> Scaler:
    means = MEAN.mean(rules, features)
    stds = column_stds(rules, features, means)
    return Scaler(means, np.where(constant(rules, stds, means, len(features)), 1.0, stds))


@Step
def scaled(rules: Rules, scaler: Scaler, rows: Floats) -> Floats:
    return (rows - scaler.means) / scaler.scales


@Step
def scaled_queries(rules: Rules, scaler: Scaler, queries: Floats) -> Floats:
    """Rows that the scaler was not fitted on."""
    return scaled(rules, scaler, queries)
