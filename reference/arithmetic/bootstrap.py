"""Percentile intervals for a score, and for the difference between two."""

from typing import NamedTuple

import numpy as np

from reference.arithmetic.arrays import Floats, floats
from reference.arithmetic.generator import first_state, next_ints
from reference.arithmetic.percentile import percentile
from reference.arithmetic.samples import Sample, scorer
from reference.arithmetic.sums import MEAN
from reference.refusal import require
from reference.rules import Rules, Stage, Step

DRAWS_AT_ONCE = 1 << 18


class Plan(NamedTuple):
    resamples: int
    confidence: float
    seed: int


def estimate(rules: Rules, sample: Sample) -> float:
    return scorer(rules, sample)(np.arange(len(sample.actual)))


@Stage
def resampled(rules: Rules, sample: Sample, resamples: int, state: int) -> tuple[Floats, int]:
    """The score of each resample, and the generator's state afterwards."""
    require(resamples >= 1, f"resamples is below 1: {resamples}")
    score, n = scorer(rules, sample), len(sample.actual)
    scores: list[float] = []
    while len(scores) < resamples:
        batch = min(resamples - len(scores), max(1, DRAWS_AT_ONCE // n))
        rows, state = next_ints(rules, state, np.broadcast_to(n, batch * n))
        scores += map(score, rows.reshape(batch, n))
    return floats(scores), state


@Step
def tail_percent(rules: Rules, confidence: float) -> float:
    return (100 - 100 * confidence) / 2


def interval(rules: Rules, scores: Floats, confidence: float) -> dict[str, float]:
    require(0 < confidence < 1, f"confidence is not between 0 and 1: {confidence}")
    tail = tail_percent(rules, confidence)
    low, high = percentile(rules, scores, floats([tail, 100 - tail])).tolist()
    return {"low": low, "high": high}


def bootstrap(rules: Rules, sample: Sample, plan: Plan) -> dict[str, float]:
    scores, _ = resampled(rules, sample, plan.resamples, first_state(rules, plan.seed))
    return {"estimate": estimate(rules, sample), **interval(rules, scores, plan.confidence)}


@Step
def differences(rules: Rules, first: Sample, second: Sample, resamples: int, state: int) -> Floats:
    """Both start from one state, and so are scored on the same rows."""
    before, _ = resampled(rules, first, resamples, state)
    after, _ = resampled(rules, second, resamples, state)
    return after - before


@Step
def paired_bootstrap(rules: Rules, first: Sample, second: Sample, plan: Plan) -> dict[str, float]:
    gaps = differences(rules, first, second, plan.resamples, first_state(rules, plan.seed))
    return {
        "estimate": estimate(rules, second) - estimate(rules, first),
        "mean": float(MEAN.mean(rules, gaps)),
        **interval(rules, gaps, plan.confidence),
    }
