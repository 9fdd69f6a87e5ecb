"""Choosing among candidates on development folds, and scoring the choice once."""

from collections.abc import Sequence
from typing import NamedTuple

from reference.arithmetic.arrays import Floats, Input, floats
from reference.arithmetic.cross_validation import Trial, mean_score, trial
from reference.arithmetic.folds import Fold
from reference.arithmetic.models import NUMBER_METRICS, Data
from reference.refusal import require
from reference.rules import Rules, Step


class Search(NamedTuple):
    """The rows, what competes on them, and by which metric."""

    data: Data
    candidates: Sequence[Input]
    metric: str


class Selection(NamedTuple):
    scores: list[list[float]]
    means: list[float]
    choice: int
    test_score: float
    fits: int


@Step
def is_loss(rules: Rules, metric: str) -> bool:
    return metric in NUMBER_METRICS


@Step
def best(rules: Rules, merits: Floats) -> int:
    return int(merits.argmax())  # The first of equals.


def choose(rules: Rules, means: Sequence[float], metric: str) -> int:
    """The position of the smallest loss or the largest score."""
    require(means, "there are no candidates")
    return best(rules, -floats(means) if is_loss(rules, metric) else floats(means))


@Step
def select(rules: Rules, search: Search, folds: Sequence[Fold], holdout: Fold) -> Selection:
    data, candidates, metric = search
    fits = 0

    def fitted(model: Input, fold: Fold) -> Trial:
        nonlocal fits
        fits += 1
        return trial(rules, data, fold, model, [metric])

    trials = [[fitted(model, fold) for fold in folds] for model in candidates]
    scores = [[each.scores[metric] for each in by_fold] for by_fold in trials]
    means = [mean_score(rules, by_fold, metric) for by_fold in trials]
    choice = choose(rules, means, metric)
    test_score = fitted(candidates[choice], holdout).scores[metric]
    return Selection(scores, means, choice, test_score, fits)
