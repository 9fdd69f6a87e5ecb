"""Mistakes in turning probabilities into labels."""

import numpy as np

from conformance.suite import deviation

from ..arithmetic import models, study, sweep
from ..arithmetic.arrays import Flags, Floats
from ..arithmetic.samples import Sample
from ..arithmetic.study import Scored


@deviation(
    "logic",
    sweep.lowest_positive,
    "Calls a score positive only when it is above the threshold: > for >=.",
    "A score equal to the threshold is positive.",
)
def strictly_above_threshold(thresholds: Floats) -> Floats:
    return np.nextafter(thresholds, np.inf)


@deviation(
    "logic",
    models.likely,
    "Predicts the negative label at a probability of exactly 0.5.",
    "Predict positive when the probability is >= 0.5.",
    "scikit-learn",
)
def half_is_negative(probabilities: Floats) -> Flags:
    return probabilities > 0.5


@deviation(
    "logic",
    study.finalist,
    "Chooses the threshold on the test rows, which flatters the test score.",
    "Sweep the development rows' out-of-fold rankings.",
)
def threshold_from_test_rows(
    out_of_fold: Scored, test: Scored, metric: str
) -> tuple[float, Sample]:
    return study.finalist.specified(test, test, metric)
