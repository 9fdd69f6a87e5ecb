"""Baselines that never look at the features."""

import numpy as np

from reference.arithmetic.arrays import Ints, Json, Targets, floats, labels
from reference.arithmetic.generator import first_state, next_ints, require_count
from reference.arithmetic.labelling import class_codes
from reference.arithmetic.sums import MEAN
from reference.arithmetic.tree import vote
from reference.refusal import require
from reference.rules import Rules, Step

STRATEGIES = ("most_frequent", "stratified", "mean")


@Step
def guesses(rules: Rules, n: int, count: int, state: int) -> Ints:
    """The rows whose labels are answered: any row is as likely as another."""
    return next_ints(rules, state, np.full(count, n))[0]


def dummy(rules: Rules, strategy: str, targets: list[Json], count: int, seed: int) -> Targets:
    require(strategy in STRATEGIES, f"unknown strategy {strategy!r}")
    require(targets, "there are no targets")
    require_count(count)
    if strategy == "mean":
        require(str not in set(map(type, targets)), "the mean needs numbers")
        return np.full(count, MEAN.mean(rules, floats(targets)))
    if strategy == "stratified":
        return labels(targets)[guesses(rules, len(targets), count, first_state(rules, seed))]
    return labels([vote(rules, *class_codes(targets))] * count)
