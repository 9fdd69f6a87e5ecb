"""A selection within each outer fold."""

from collections.abc import Iterator

from reference.arithmetic.arrays import Ints
from reference.arithmetic.folds import Fold, kfold
from reference.arithmetic.selection import Search, Selection, select
from reference.rules import Rules, Step


@Step
def inner_folds(rules: Rules, development: Ints, splits: int, seed: int | None) -> list[Fold]:
    folds = kfold(rules, len(development), splits, seed)
    return [Fold(development[fold.train], development[fold.test]) for fold in folds]


def nested(
    rules: Rules, search: Search, outer_splits: int, inner_splits: int, seed: int | None
) -> Iterator[Selection]:
    for outer in kfold(rules, len(search.data.features), outer_splits, seed):
        yield select(rules, search, inner_folds(rules, outer.train, inner_splits, seed), outer)
