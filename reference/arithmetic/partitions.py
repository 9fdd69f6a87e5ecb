"""Splits other than k-fold: a holdout, folds of whole groups, and folds in time order."""

from collections import Counter
from collections.abc import Sequence
from heapq import heapreplace

import numpy as np

from conformance.suite import Step, require

from .arrays import Ints, Label
from .folds import Fold
from .generator import shuffle


@Step
def hold_out(shuffled: Ints, test_count: int) -> Fold:
    return Fold(train=shuffled[test_count:], test=shuffled[:test_count])


def last_held_out(order: Ints, test_count: int) -> Fold:
    return Fold(train=order[:-test_count], test=order[-test_count:])


def holdout(count: int, test_count: int, seed: int | None) -> Fold:
    require(0 < test_count < count, f"{test_count} of {count} rows can't be held out")
    if seed is None:
        return last_held_out(np.arange(count), test_count)
    return hold_out(shuffle(count, seed), test_count)


@Step
def group_order(sizes: dict[Label, int]) -> list[Label]:
    """The largest group first; of equals, the greatest label."""
    return sorted(sizes, key=lambda group: (sizes[group], group), reverse=True)


@Step
def place_groups(sizes: list[int], splits: int) -> list[int]:
    """Each group in turn joins the fold with the fewest rows; of equals, the first."""
    lightest = [(0, fold) for fold in range(splits)]
    places = []
    for size in sizes:
        rows, fold = lightest[0]
        heapreplace(lightest, (rows + size, fold))
        places.append(fold)
    return places


def group_kfold(groups: Sequence[Label], splits: int) -> list[Fold]:
    sizes = dict(Counter(groups))
    require(2 <= splits <= len(sizes), f"{len(sizes)} groups can't be split into {splits} folds")
    require(len(set(map(type, sizes))) == 1, "groups must be all strings or all integers")
    order = group_order(sizes)
    places = place_groups([sizes[group] for group in order], splits)
    fold_of = dict(zip(order, places, strict=True))
    tested_by = np.array([fold_of[group] for group in groups])
    return [
        Fold(train=np.flatnonzero(tested_by != fold), test=np.flatnonzero(tested_by == fold))
        for fold in range(splits)
    ]


@Step
def time_blocks(count: int, blocks: int) -> list[int]:
    """The sizes of consecutive blocks. The first, which is never tested, takes the remainder."""
    return [count // blocks + count % blocks] + [count // blocks] * (blocks - 1)


def time_kfold(count: int, splits: int) -> list[Fold]:
    require(2 <= splits < count, f"{count} rows can't be split into {splits} folds in time order")
    ends = np.cumsum(time_blocks(count, splits + 1))
    return [Fold(np.arange(ends[i]), np.arange(ends[i], ends[i + 1])) for i in range(splits)]
