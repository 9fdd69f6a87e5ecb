"""Splits that give each class its share of every side."""

from itertools import accumulate

import numpy as np

from conformance.suite import Stage, Step, require

from .arrays import Ints, Labels, whole_sum
from .folds import Fold, require_splits, split_off
from .generator import shuffle
from .labelling import class_codes


@Step
def classes(labels: Labels) -> list[Ints]:
    """Each class's positions, rising. Classes come in order of first appearance."""
    codes, _ = class_codes(labels.tolist())
    return np.split(np.argsort(codes, kind="stable"), np.cumsum(np.bincount(codes))[:-1])


def ordered_classes(labels: Labels, seed: int | None) -> tuple[Ints, list[Ints]]:
    order = np.arange(len(labels)) if seed is None else shuffle(len(labels), seed)
    return order, classes(labels[order])


@Step
def quotas(sizes: list[int], test_count: int) -> list[int]:
    """Each class's number of test rows, by largest remainders."""
    count = int(whole_sum(np.array(sizes)))
    shares = [size * test_count // count for size in sizes]
    by_remainder = sorted(range(len(sizes)), key=lambda i: -(sizes[i] * test_count % count))
    for i in by_remainder[: test_count - whole_sum(np.array(shares))]:
        shares[i] += 1
    return shares


@Stage
def stratified_holdout(labels: Labels, test_count: int, seed: int) -> Fold:
    require(0 < test_count < len(labels), f"{len(labels)} rows can't hold out {test_count}")
    order, members = ordered_classes(labels, seed)
    shares = quotas(list(map(len, members)), test_count)
    tested = [positions[:share] for positions, share in zip(members, shares, strict=True)]
    return split_off(order, np.sort(np.concatenate(tested)))


@Step
def class_folds(before: int, size: int, splits: int) -> Ints:
    """The fold of each of a class's rows, when earlier classes have `before` rows.

    Dealing goes on from where the last class stopped, so remainders don't pile up on one fold.
    """
    return np.sort(np.arange(before, before + size) % splits)


@Stage
def stratified_kfold(labels: Labels, splits: int, seed: int | None) -> list[Fold]:
    require_splits(len(labels), splits)
    order, members = ordered_classes(labels, seed)
    fold_of = np.empty(len(labels), dtype=np.int64)
    for positions, end in zip(members, accumulate(map(len, members)), strict=True):
        fold_of[positions] = class_folds(end - len(positions), len(positions), splits)
    return [split_off(order, np.flatnonzero(fold_of == fold)) for fold in range(splits)]
