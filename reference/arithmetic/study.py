"""A whole evaluation in which the test rows decide nothing."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from conformance.suite import Input, Json, Step, require

from .arrays import Flags, Floats, labels, require_paired
from .bootstrap import Resampling, bootstrap, paired_bootstrap
from .cross_validation import FoldResult, mean_score, score_fold
from .folds import Fold
from .models import Data
from .samples import Sample
from .selection import Contest, choose
from .strata import stratified_holdout, stratified_kfold
from .sweep import lowest_positive, sweep

CRITERIA = ("f1", "auc")
BASELINE: Input = {"kind": "dummy", "strategy": "most_frequent"}
THRESHOLDS = np.arange(1, 100) / 100


class Scored(NamedTuple):
    scores: Floats
    positives: Flags


def scored(results: Sequence[FoldResult]) -> Scored:
    return Scored(
        np.concatenate([each.predictions.ranking(each.test.positive) for each in results]),
        np.concatenate([each.test.positives() for each in results]),
    )


@Step
def finalist(out_of_fold: Scored, test: Scored, metric: str) -> tuple[float, Sample]:
    """The threshold with the best F1 out of fold, and the test rows as they are then scored."""
    f1 = sweep(*out_of_fold, THRESHOLDS)["f1"]
    threshold = THRESHOLDS[[choose(f1, "f1")]]
    called = labels((test.scores >= lowest_positive(threshold)).astype(int))
    actual = labels(test.positives.astype(int))
    return float(threshold[0]), Sample(
        actual, test.scores if metric == "auc" else called, 1, metric
    )


def splits_of(data: Data, test_count: int, splits: int, seed: int) -> tuple[Fold, list[Fold]]:
    """The holdout, and the folds of its `train` rows, all in the table's row numbers."""
    require_paired(data.features, data.targets)
    holdout = stratified_holdout(data.targets, test_count, seed)
    within = stratified_kfold(data.targets[holdout.train], splits, seed)
    return holdout, [Fold(holdout.train[train], holdout.train[test]) for train, test in within]


def study(contest: Contest, test_count: int, splits: int, plan: Resampling) -> Json:
    data, metric = contest.data, contest.metric
    require(metric in CRITERIA, f"a study's metric is f1 or auc, not {metric!r}")
    require(contest.candidates, "there are no candidates")
    holdout, folds = splits_of(data, test_count, splits, plan.seed)
    entrants = [*contest.candidates, BASELINE]
    results = [[score_fold(data, fold, model, [metric]) for fold in folds] for model in entrants]
    means = [mean_score(by_fold, metric) for by_fold in results]
    choice = choose(means, metric)
    others = [i for i in range(len(entrants)) if i != choice]
    runner_up = others[choose([means[i] for i in others], metric)]

    def refitted(i: int) -> tuple[float, Sample]:
        test = scored([score_fold(data, holdout, entrants[i], ())])
        return finalist(scored(results[i]), test, metric)

    (threshold, chosen), (rival_threshold, rival) = refitted(choice), refitted(runner_up)
    return {
        "record": {
            "seed": plan.seed,
            "metric": metric,
            "candidates": [dict(model) for model in entrants],
            "holdout": holdout.json(),
            "folds": [fold.json() for fold in folds],
            "sizes": [{"train": len(fold.train), "test": len(fold.test)} for fold in folds],
            "scores": [[each.scores[metric] for each in by_fold] for by_fold in results],
            "means": means,
        },
        "choice": choice,
        "threshold": threshold,
        "runner_up": runner_up,
        "runner_up_threshold": rival_threshold,
        "test": bootstrap(chosen, plan),
        "difference": paired_bootstrap(rival, chosen, plan),
    }
