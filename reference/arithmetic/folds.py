"""K-fold splits."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from conformance.suite import Input, Json, Stage, Step, require

from .arrays import Ints
from .generator import shuffle


class Fold(NamedTuple):
    train: Ints
    test: Ints

    def json(self) -> Json:
        return {"train": self.train.tolist(), "test": self.test.tolist()}


def row_numbers(values: Sequence[int], count: int) -> Ints:
    require(values, "a fold has an empty side")
    require(min(values) >= 0 and max(values) < count, f"a row number is not in 0 to {count - 1}")
    return np.array(values, dtype=np.int64)


def given_folds(folds: Sequence[Input], count: int) -> list[Fold]:
    """A request's folds over `count` rows."""
    require(folds, "there are no folds")
    return [Fold(row_numbers(f["train"], count), row_numbers(f["test"], count)) for f in folds]


@Step
def fold_sizes(count: int, splits: int) -> list[int]:
    return [count // splits + (fold < count % splits) for fold in range(splits)]


@Step
def blocks(count: int, splits: int) -> list[Ints]:
    """Each fold's test positions within the order."""
    sizes = fold_sizes(count, splits)
    return [np.arange(end - size, end) for size, end in zip(sizes, accumulate(sizes), strict=True)]


@Step
def split_off(order: Ints, positions: Ints) -> Fold:
    return Fold(train=np.delete(order, positions), test=order[positions])


@Step
def cut(order: Ints, splits: int) -> list[Fold]:
    return [split_off(order, positions) for positions in blocks(len(order), splits)]


def require_splits(count: int, splits: int) -> None:
    require(2 <= splits <= count, f"{count} rows can't be split into {splits} folds")


@Stage
def kfold(count: int, splits: int, seed: int | None) -> list[Fold]:
    require_splits(count, splits)
    order = np.arange(count) if seed is None else shuffle(count, seed)
    return cut(order, splits)
