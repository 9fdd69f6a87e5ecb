"""Splits that give each class its share of every side."""

from itertools import accumulate

import numpy as np

from reference.arithmetic.arrays import Ints, Labels
from reference.arithmetic.folds import Fold, require_splits, split_off
from reference.arithmetic.generator import shuffle
from reference.arithmetic.labelling import class_codes
from reference.refusal import require
from reference.rules import Rules, Stage, Step


@Step
def classes(rules: Rules, labels: Labels) -> list[Ints]:
    """Each class's positions, rising. Classes come in order of first appearance."""
    codes, _ = class_codes(labels.tolist())
    return np.split(np.argsort(codes, kind="stable"), np.cumsum(np.bincount(codes))[:-1])


def ordered_classes(rules: Rules, labels: Labels, seed: int | None) -> tuple[Ints, list[Ints]]:
    order = np.arange(len(labels)) if seed is None else shuffle(rules, len(labels), seed)
    return order, classes(rules, labels[order])


@Step
def quotas(rules: Rules, sizes: list[int], test_count: int) -> list[int]:
    """Each class's number of test rows, by largest remainders."""
    count = sum(sizes)
    shares = [size * test_count // count for size in sizes]
    by_remainder = sorted(range(len(sizes)), key=lambda i: -(sizes[i] * test_count % count))
    for i in by_remainder[: test_count - sum(shares)]:
        shares[i] += 1
    return shares


@Stage
def stratified_holdout(rules: Rules, labels: Labels, test_count: int, seed: int) -> Fold:
    require(0 < test_count < len(labels), f"{len(labels)} rows can't hold out {test_count}")
    order, members = ordered_classes(rules, labels, seed)
    shares = quotas(rules, list(map(len, members)), test_count)
    tested = [positions[:share] for positions, share in zip(members, shares, strict=True)]
    return split_off(rules, order, np.sort(np.concatenate(tested)))


@Step
def class_folds(rules: Rules, before: int, size: int, splits: int) -> Ints:
    """The fold of each of a class's rows, when earlier classes have `before` rows.

    Dealing goes on from where the last class stopped, so remainders don't pile up on one fold.
    """
    return np.sort(np.arange(before, before + size) % splits)


@Stage
def stratified_kfold(rules: Rules, labels: Labels, splits: int, seed: int | None) -> list[Fold]:
    require_splits(len(labels), splits)
    order, members = ordered_classes(rules, labels, seed)
    fold_of = np.empty(len(labels), dtype=np.int64)
    for positions, end in zip(members, accumulate(map(len, members)), strict=True):
        fold_of[positions] = class_folds(rules, end - len(positions), len(positions), splits)
    return [split_off(rules, order, np.flatnonzero(fold_of == fold)) for fold in range(splits)]
