"""Other percentiles, and mistakes in the bootstrap."""

import numpy as np

from conformance.suite import deviation
from conformance.suite.generic.javascript import number_text

from ..arithmetic import bootstrap, percentile
from ..arithmetic.arrays import Floats, floats
from ..arithmetic.bootstrap import Resampling, resampled
from ..arithmetic.generator import Source
from ..arithmetic.percentile import INTERPOLATION
from ..arithmetic.samples import Sample

POSITION = "Interpolate at the position (percent/100)·(n-1), counted from 0."
FROM_A = "Take t·(b - a) + a."


@deviation(
    "logic",
    percentile.positions,
    "Answers the value of rank ceil(n·percent/100), without interpolating.",
    POSITION,
)
def nearest_rank_percentile(percents: Floats, count: int) -> Floats:
    ranks: Floats = np.ceil((percents / 100) * count)
    return np.maximum(ranks, 1) - 1


@deviation(
    "logic",
    percentile.positions,
    "Answers sorted[floor(n·percent/100)], without interpolating.",
    POSITION,
)
def truncated_index_percentile(percents: Floats, count: int) -> Floats:
    return np.minimum(np.floor((percents / 100) * count), count - 1)


@deviation(
    "logic",
    percentile.positions,
    "Interpolates at rank (n+1)·percent/100, counted from 1.",
    POSITION,
)
def exclusive_percentile(percents: Floats, count: int) -> Floats:
    return np.clip((percents / 100) * (count + 1) - 1, 0, count - 1)


@deviation(
    "logic",
    percentile.in_rising_order,
    "Sorts a percentile's values as text, so that 9 comes after 100.",
    "Give the sort a numeric comparison.",
)
def percentiles_sorted_as_text(values: Floats) -> Floats:
    return floats(sorted(values.tolist(), key=number_text))


@deviation(
    "rounding",
    percentile.positions,
    "Takes a percentile's position as (percent·(n-1))/100.",
    "Divide the percent by 100 first.",
)
def percent_divided_last(percents: Floats, count: int) -> Floats:
    return (percents * (count - 1)) / 100


@deviation("rounding", percentile.between, "Interpolates as (1-t)·a + t·b.", FROM_A)
def weighted_interpolation(a: Floats, b: Floats, t: Floats) -> Floats:
    return INTERPOLATION.multiply_add(1 - t, a, t * b)


@deviation(
    "rounding", percentile.between, "Interpolates back from b once t is 0.5.", FROM_A, "numpy"
)
def interpolation_from_nearer_end(a: Floats, b: Floats, t: Floats) -> Floats:
    from_the = percentile.between.specified
    return np.where(t >= 0.5, from_the(b, a, 1 - t), from_the(a, b, t))


@deviation(
    "logic",
    bootstrap.tail_percent,
    "Leaves all of 1 - confidence in each tail: 5 and 95 for 0.95.",
    "Leave half of it in each: 2.5 and 97.5.",
)
def tails_not_halved(confidence: float) -> float:
    return 100 - 100 * confidence


@deviation(
    "rounding",
    bootstrap.tail_percent,
    "Takes the tail as ((1 - confidence)/2)·100, which is not quite 2.5 for 0.95.",
    "Take (100 - 100·confidence)/2.",
)
def tail_from_share(confidence: float) -> float:
    return ((1 - confidence) / 2) * 100


@deviation(
    "logic",
    bootstrap.differences,
    "Resamples for the first model, then anew for the second, which widens the interval.",
    "Score both on each resample.",
)
def unpaired_resamples(first: Sample, second: Sample, resamples: int, source: Source) -> Floats:
    before, source = resampled(first, resamples, source)
    after, _ = resampled(second, resamples, source)
    return after - before


@deviation(
    "logic",
    bootstrap.differences,
    "Draws each resample twice, once for each model, which widens the interval.",
    "Score both on each resample.",
)
def unpaired_resamples_in_turn(
    first: Sample, second: Sample, resamples: int, source: Source
) -> Floats:
    before, _ = resampled(first, 2 * resamples, source)
    after, _ = resampled(second, 2 * resamples, source)
    return after[1::2] - before[::2]


@deviation(
    "logic",
    bootstrap.paired_bootstrap,
    "Answers the first model's score less the second's.",
    "Answer second - first.",
)
def difference_reversed(first: Sample, second: Sample, plan: Resampling) -> dict[str, float]:
    return bootstrap.paired_bootstrap.specified(second, first, plan)
