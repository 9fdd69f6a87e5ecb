"""Percentile intervals for a score, and for the difference between two."""

from typing import NamedTuple

import numpy as np

from conformance.suite import Stage, Step, require

from .arrays import Floats, floats
from .generator import Source, start
from .mean import MEAN
from .percentile import percentile
from .samples import Sample, scorer

DRAWS_AT_ONCE = 1 << 18


class Resampling(NamedTuple):
    resamples: int
    confidence: float
    seed: int


def estimate(sample: Sample) -> float:
    return scorer(sample)(np.arange(len(sample.actual)))


@Stage
def resampled(sample: Sample, resamples: int, source: Source) -> tuple[Floats, Source]:
    """The score of each resample, and the source afterwards."""
    require(resamples >= 1, f"resamples is below 1: {resamples}")
    score, n = scorer(sample), len(sample.actual)
    scores: list[float] = []
    while len(scores) < resamples:
        batch = min(resamples - len(scores), max(1, DRAWS_AT_ONCE // n))
        rows, source = source.ints(np.broadcast_to(n, batch * n))
        scores += map(score, rows.reshape(batch, n))
    return floats(scores), source


@Step
def tail_percent(confidence: float) -> float:
    return (100 - 100 * confidence) / 2


def interval(scores: Floats, confidence: float) -> dict[str, float]:
    require(0 < confidence < 1, f"confidence is not between 0 and 1: {confidence}")
    tail = tail_percent(confidence)
    low, high = percentile(scores, floats([tail, 100 - tail])).tolist()
    return {"low": low, "high": high}


def bootstrap(sample: Sample, plan: Resampling) -> dict[str, float]:
    scores, _ = resampled(sample, plan.resamples, start(plan.seed))
    return {"estimate": estimate(sample), **interval(scores, plan.confidence)}


@Step
def differences(first: Sample, second: Sample, resamples: int, source: Source) -> Floats:
    """Both start from one state, and so are scored on the same rows."""
    before, _ = resampled(first, resamples, source)
    after, _ = resampled(second, resamples, source)
    return after - before


@Step
def paired_bootstrap(first: Sample, second: Sample, plan: Resampling) -> dict[str, float]:
    gaps = differences(first, second, plan.resamples, start(plan.seed))
    return {
        "estimate": estimate(second) - estimate(first),
        "mean": float(MEAN.mean(gaps)),
        **interval(gaps, plan.confidence),
    }
