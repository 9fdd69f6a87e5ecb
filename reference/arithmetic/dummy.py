"""Baselines that never look at the features."""

import numpy as np

from conformance.suite import Json, Step, require

from .arrays import Ints, Targets, floats, labels
from .generator import Source, require_count, start
from .labelling import class_codes
from .mean import MEAN
from .tree import vote

STRATEGIES = ("most_frequent", "stratified", "mean")


@Step
def guesses(n: int, count: int, source: Source) -> Ints:
    """The rows whose labels are answered: any row is as likely as another."""
    return source.ints(np.full(count, n))[0]


def dummy(strategy: str, targets: list[Json], count: int, seed: int) -> Targets:
    require(strategy in STRATEGIES, f"unknown strategy {strategy!r}")
    require(targets, "there are no targets")
    require_count(count)
    if strategy == "mean":
        require(str not in set(map(type, targets)), "the mean needs numbers")
        return np.full(count, MEAN.mean(floats(targets)))
    if strategy == "stratified":
        return labels(targets)[guesses(len(targets), count, start(seed))]
    return labels([vote(*class_codes(targets))] * count)
