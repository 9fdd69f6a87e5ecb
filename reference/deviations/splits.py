"""Other ways to choose among splits that are equally good, or nearly so."""

import numpy as np

from conformance.suite import deviation

from ..arithmetic import split
from ..arithmetic.arrays import Floats, Ints

STRICTLY = "Replace the best split only for a strictly smaller impurity."


def _last_smallest(impurities: Floats) -> int:
    return len(impurities) - 1 - int(impurities[::-1].argmin())


@deviation(
    "logic",
    split.smallest,
    "Takes the last of equally good splits.",
    STRICTLY,
)
def last_best_split(impurities: Floats, feature: Ints) -> int:
    return _last_smallest(impurities)


@deviation(
    "logic",
    split.smallest,
    "Of equally good features takes the last, at its first threshold.",
    STRICTLY,
)
def last_best_feature(impurities: Floats, feature: Ints) -> int:
    last = feature[_last_smallest(impurities)]
    return int(np.where(feature == last, impurities, np.inf).argmin())


@deviation(
    "logic", split.smallest, "Of a feature's equally good thresholds takes the last.", STRICTLY
)
def last_best_threshold(impurities: Floats, feature: Ints) -> int:
    first = feature[impurities.argmin()]
    return _last_smallest(np.where(feature == first, impurities, np.inf))


@deviation(
    "convention",
    split.smallest,
    "Keeps a split unless a later one is better by more than an epsilon, such as 1e-12.",
    "Compare impurities with a plain <, and no epsilon.",
)
def split_epsilon(impurities: Floats, feature: Ints) -> int:
    kept = 0
    # Only a split that is better than all before it can be kept.
    for i in np.flatnonzero(impurities[1:] < np.minimum.accumulate(impurities)[:-1]).tolist():
        if impurities[i + 1] < impurities[kept] - 1e-12:
            kept = i + 1
    return kept
