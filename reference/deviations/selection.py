"""Mistakes in choosing a model, and in scoring the choice."""

from collections.abc import Sequence

import numpy as np

from conformance.suite import deviation

from ..arithmetic import nested, selection
from ..arithmetic.arrays import Floats, Ints
from ..arithmetic.cross_validation import score_fold
from ..arithmetic.folds import Fold, kfold
from ..arithmetic.selection import Contest, Selected

DIRECTION = "Choose the smallest mse, rmse or mae, and the largest of any other metric."
REFIT = "Refit the chosen candidate on exactly the development rows, and count that fit."


@deviation("logic", selection.is_loss, "Chooses the largest mean, even of a loss.", DIRECTION)
def loss_maximised(metric: str) -> bool:
    return False


@deviation("logic", selection.is_loss, "Chooses the smallest mean, even of a score.", DIRECTION)
def score_minimised(metric: str) -> bool:
    return True


@deviation(
    "logic",
    selection.best,
    "Chooses the last of equally good candidates.",
    "Replace the best candidate only for a strictly better mean.",
)
def last_best_candidate(merits: Floats) -> int:
    return len(merits) - 1 - int(merits[::-1].argmax())


@deviation(
    "logic",
    selection.best,
    "Takes candidates' means within about 1e-9 as tied.",
    "Compare the means exactly.",
)
def near_candidates_tied(merits: Floats) -> int:
    return int((merits >= merits.max() - 1e-9).argmax())


@deviation("logic", selection.select, "Leaves the refit out of the count of fits.", REFIT)
def refit_not_counted(contest: Contest, folds: Sequence[Fold], holdout: Fold) -> Selected:
    selected = selection.select.specified(contest, folds, holdout)
    return selected._replace(fits=selected.fits - 1)


@deviation(
    "logic", selection.select, "Tests the model left from the last fold, with no refit.", REFIT
)
def no_refit(contest: Contest, folds: Sequence[Fold], holdout: Fold) -> Selected:
    selected = selection.select.specified(contest, folds, Fold(folds[-1].train, holdout.test))
    return selected._replace(fits=selected.fits - 1)


@deviation("logic", selection.select, "Refits on the whole table, test rows included.", REFIT)
def refit_on_all_rows(contest: Contest, folds: Sequence[Fold], holdout: Fold) -> Selected:
    everything = np.arange(len(contest.data.features))
    return selection.select.specified(contest, folds, Fold(everything, holdout.test))


@deviation(
    "logic",
    selection.select,
    "Refits every candidate, and chooses by the score on the test rows.",
    "Choose by the mean over the development folds, and score only that choice on the test rows.",
)
def chosen_on_test_rows(contest: Contest, folds: Sequence[Fold], holdout: Fold) -> Selected:
    data, candidates, metric = contest
    selected = selection.select.specified(contest, folds, holdout)
    tested = [score_fold(data, holdout, model, [metric]).scores[metric] for model in candidates]
    choice = selection.choose(tested, metric)
    fits = selected.fits - 1 + len(tested)
    return selected._replace(choice=choice, test_score=tested[choice], fits=fits)


@deviation(
    "logic",
    nested.inner_folds,
    "Takes the inner folds' positions for row numbers, which leaks the outer test rows.",
    "Replace each position p of an inner fold by outer.train[p].",
)
def inner_positions_as_rows(development: Ints, splits: int, seed: int | None) -> list[Fold]:
    return kfold(len(development), splits, seed)


@deviation(
    "logic",
    nested.inner_folds,
    "Doesn't shuffle for the inner folds.",
    "Give every inner kfold the same seed as the outer one.",
)
def inner_folds_unshuffled(development: Ints, splits: int, seed: int | None) -> list[Fold]:
    return nested.inner_folds.specified(development, splits, None)
