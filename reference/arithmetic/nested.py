"""A selection within each outer fold."""

from collections.abc import Iterator

from conformance.suite import Step

from .arrays import Ints
from .folds import Fold, kfold
from .selection import Contest, Selected, select


@Step
def inner_folds(development: Ints, splits: int, seed: int | None) -> list[Fold]:
    folds = kfold(len(development), splits, seed)
    return [Fold(development[fold.train], development[fold.test]) for fold in folds]


def nested(
    contest: Contest, outer_splits: int, inner_splits: int, seed: int | None
) -> Iterator[Selected]:
    for outer in kfold(len(contest.data.features), outer_splits, seed):
        yield select(contest, inner_folds(outer.train, inner_splits, seed), outer)
