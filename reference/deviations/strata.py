"""Other ways to stratify, and to draw."""

import numpy as np

from conformance.suite import deviation

from ..arithmetic import dummy, generator, strata
from ..arithmetic.arrays import Floats, Ints, Labels
from ..arithmetic.generator import Source, next_states
from ..arithmetic.labelling import sort_key

LARGEST = "Round every quota down, then add 1 for the largest remainders until the total is right."


@deviation(
    "logic",
    strata.class_folds,
    "Gives every class's remainder to the first folds, so that fold sizes drift apart.",
    "Deal each class's shares on from the fold where the last class stopped.",
)
def stratified_remainders_piled(before: int, size: int, splits: int) -> Ints:
    return strata.class_folds.specified(0, size, splits)


@deviation(
    "logic",
    strata.class_folds,
    "Deals a class's rows to the folds in turn.",
    "Deal only to count each fold's share, then cut the class into consecutive blocks.",
)
def stratified_rows_dealt(before: int, size: int, splits: int) -> Ints:
    return np.arange(before, before + size) % splits


@deviation(
    "logic",
    strata.classes,
    "Takes the classes in the order of their labels, as a sorted map does.",
    "Take them in order of first appearance in the shuffled order.",
)
def classes_sorted(labels: Labels) -> list[Ints]:
    return sorted(strata.classes.specified(labels), key=lambda rows: sort_key(labels[rows[0]]))


@deviation("logic", strata.quotas, "Rounds each class's number of test rows by itself.", LARGEST)
def quotas_rounded(sizes: list[int], test_count: int) -> list[int]:
    count = sum(sizes)
    return [(2 * size * test_count + count) // (2 * count) for size in sizes]


@deviation("logic", strata.quotas, "Rounds each class's number of test rows down.", LARGEST)
def quotas_floored(sizes: list[int], test_count: int) -> list[int]:
    count = sum(sizes)
    return [size * test_count // count for size in sizes]


@deviation(
    "logic",
    generator.next_doubles,
    "Makes a double of one state, divided by 2^48, as drand48 does.",
    "Join next(26) and next(27), and divide by 2^53.",
)
def double_from_one_state(state: int, count: int) -> Floats:
    return next_states(state, count) / (1 << 48)


@deviation(
    "logic",
    dummy.guesses,
    "Lets the stratified dummy pick row floor(nextDouble()·n).",
    "Pick row nextInt(n).",
)
def dummy_row_from_double(n: int, count: int, source: Source) -> Ints:
    return (source.doubles(count) * n).astype(np.int64)
