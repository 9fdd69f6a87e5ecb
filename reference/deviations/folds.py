"""Other ways to cut folds."""

import numpy as np

from reference.arithmetic import folds
from reference.arithmetic.arrays import Ints
from reference.arithmetic.folds import Fold
from reference.arithmetic.generator import shuffle
from reference.deviations.deviation import deviation
from reference.rules import Rules

SPREAD = "Give one more row to each of the first count % splits folds."


@deviation("logic", folds.fold_sizes, "Gives one more row to each of the last folds.", SPREAD)
def remainder_to_last_folds(rules: Rules, count: int, splits: int) -> list[int]:
    return folds.fold_sizes.specified(rules, count, splits)[::-1]


@deviation("logic", folds.fold_sizes, "Gives the whole remainder to the last fold.", SPREAD)
def remainder_all_to_last(rules: Rules, count: int, splits: int) -> list[int]:
    return [count // splits] * (splits - 1) + [count // splits + count % splits]


@deviation(
    "logic",
    folds.fold_sizes,
    "Trains on the rows that are left over, but never tests them.",
    SPREAD,
)
def remainder_dropped(rules: Rules, count: int, splits: int) -> list[int]:
    return [count // splits] * splits


@deviation("logic", folds.kfold, "Leaves the rows that are left over out of every fold.", SPREAD)
def remainder_left_out(rules: Rules, count: int, splits: int, seed: int | None) -> list[Fold]:
    folds.require_splits(count, splits)
    order = np.arange(count) if seed is None else shuffle(rules, count, seed)
    order = order[: count - count % splits]
    return [folds.split_off(rules, order, at) for at in folds.blocks(rules, len(order), splits)]


@deviation(
    "logic",
    folds.blocks,
    "Deals the rows out to the folds in turn.",
    "Cut the order into consecutive blocks.",
)
def round_robin_folds(rules: Rules, count: int, splits: int) -> list[Ints]:
    return [np.arange(fold, count, splits) for fold in range(splits)]


@deviation(
    "logic",
    folds.split_off,
    "Sorts each fold's training rows, which changes sums and tied leaves.",
    "Keep the training rows in their shuffled order.",
    "Python",
)
def train_rows_sorted(rules: Rules, order: Ints, positions: Ints) -> Fold:
    train, test = folds.split_off.specified(rules, order, positions)
    return Fold(np.sort(train), test)
