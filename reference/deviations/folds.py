"""Other ways to cut folds."""

import numpy as np

from conformance.suite import deviation

from ..arithmetic import folds
from ..arithmetic.arrays import Ints
from ..arithmetic.folds import Fold
from ..arithmetic.generator import shuffle

SPREAD = "Give one more row to each of the first count % splits folds."
COPY = "Build train in a new list: appending to a slice of the order writes into the order."


@deviation("logic", folds.fold_sizes, "Gives one more row to each of the last folds.", SPREAD)
def remainder_to_last_folds(count: int, splits: int) -> list[int]:
    return folds.fold_sizes.specified(count, splits)[::-1]


@deviation("logic", folds.fold_sizes, "Gives the whole remainder to the last fold.", SPREAD)
def remainder_all_to_last(count: int, splits: int) -> list[int]:
    return [count // splits] * (splits - 1) + [count // splits + count % splits]


@deviation(
    "logic",
    folds.fold_sizes,
    "Trains on the rows that are left over, but never tests them.",
    SPREAD,
)
def remainder_dropped(count: int, splits: int) -> list[int]:
    return [count // splits] * splits


@deviation("logic", folds.fold_sizes, "Starts fold i at (i·count) div splits.", SPREAD)
def proportional_cuts(count: int, splits: int) -> list[int]:
    return [(i + 1) * count // splits - i * count // splits for i in range(splits)]


def _chunks(count: int, splits: int) -> list[int]:
    size = -(-count // splits)
    return [min(size, count - start) for start in range(0, count, size)]


@deviation(
    "logic",
    folds.fold_sizes,
    "Cuts chunks of ceil(count/splits) rows, which may make too few folds.",
    SPREAD,
)
def ceiling_chunks(count: int, splits: int) -> list[int]:
    return _chunks(count, splits)


@deviation(
    "logic",
    folds.fold_sizes,
    "Starts fold i at i·ceil(count/splits), which may leave the last folds nothing to test.",
    SPREAD,
)
def ceiling_cuts(count: int, splits: int) -> list[int]:
    return (_chunks(count, splits) + [0] * splits)[:splits]


@deviation("logic", folds.kfold, "Leaves the rows that are left over out of every fold.", SPREAD)
def remainder_left_out(count: int, splits: int, seed: int | None) -> list[Fold]:
    folds.require_splits(count, splits)
    order = np.arange(count) if seed is None else shuffle(count, seed)
    order = order[: count - count % splits]
    return folds.cut(order, splits)


@deviation(
    "logic",
    folds.blocks,
    "Deals the rows out to the folds in turn.",
    "Cut the order into consecutive blocks.",
)
def round_robin_folds(count: int, splits: int) -> list[Ints]:
    return [np.arange(fold, count, splits) for fold in range(splits)]


@deviation(
    "convention",
    folds.split_off,
    "Sorts each fold's training rows, which changes sums and tied leaves.",
    "Keep the training rows in their shuffled order.",
    "Python",
)
def train_rows_sorted(order: Ints, positions: Ints) -> Fold:
    train, test = folds.split_off.specified(order, positions)
    return Fold(np.sort(train), test)


@deviation(
    "convention",
    folds.split_off,
    "Trains on the rows after the test block, and then on those before it.",
    "Keep the training rows in their shuffled order.",
)
def train_rows_rotated(order: Ints, positions: Ints) -> Fold:
    train, test = folds.split_off.specified(order, positions)
    before = int(positions.max(initial=-1)) + 1 - len(positions)
    return Fold(np.concatenate([train[before:], train[:before]]), test)


def _appended(order: Ints, positions: Ints) -> Fold:
    """As Go's `append(order[:start], order[end:]...)`: both sides are views of the order."""
    start, size = int(positions.min(initial=len(order))), len(positions)
    order[start : len(order) - size] = order[start + size :].copy()
    return Fold(order[: len(order) - size], order[start : start + size])


@deviation(
    "logic",
    folds.split_off,
    "Builds train in the array that test is a slice of, which overwrites test.",
    COPY,
)
def train_overwrites_test(order: Ints, positions: Ints) -> Fold:
    return _appended(order.copy(), positions)


@deviation(
    "logic",
    folds.cut,
    "Builds every fold's train in the one array of the order, which overwrites all the folds.",
    COPY,
)
def folds_share_one_array(order: Ints, splits: int) -> list[Fold]:
    shared = order.copy()
    return [_appended(shared, positions) for positions in folds.blocks(len(order), splits)]
