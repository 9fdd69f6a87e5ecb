"""Choosing among candidates on development folds, and scoring the choice once."""

from collections.abc import Sequence
from typing import NamedTuple

from conformance.suite import Input, Step, require

from .arrays import Floats, floats
from .cross_validation import FoldResult, mean_score, score_fold
from .folds import Fold
from .models import NUMBER_METRICS, Data


class Contest(NamedTuple):
    """The rows, what competes on them, and by which metric."""

    data: Data
    candidates: Sequence[Input]
    metric: str


class Selected(NamedTuple):
    scores: list[list[float]]
    means: list[float]
    choice: int
    test_score: float
    fits: int


@Step
def is_loss(metric: str) -> bool:
    return metric in NUMBER_METRICS


@Step
def best(merits: Floats) -> int:
    return int(merits.argmax())  # The first of equals.


def choose(means: Sequence[float], metric: str) -> int:
    """The position of the smallest loss or the largest score."""
    require(means, "there are no candidates")
    return best(-floats(means) if is_loss(metric) else floats(means))


@Step
def select(contest: Contest, folds: Sequence[Fold], holdout: Fold) -> Selected:
    data, candidates, metric = contest
    fits = 0

    def fitted(model: Input, fold: Fold) -> FoldResult:
        nonlocal fits
        fits += 1
        return score_fold(data, fold, model, [metric])

    results = [[fitted(model, fold) for fold in folds] for model in candidates]
    scores = [[each.scores[metric] for each in by_fold] for by_fold in results]
    means = [mean_score(by_fold, metric) for by_fold in results]
    choice = choose(means, metric)
    test_score = fitted(candidates[choice], holdout).scores[metric]
    return Selected(scores, means, choice, test_score, fits)
