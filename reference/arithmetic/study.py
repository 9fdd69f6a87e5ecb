"""A whole evaluation in which the test rows decide nothing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from reference.arithmetic.arrays import Flags, Floats, Input, Json, Path, labels, require_paired
from reference.arithmetic.bootstrap import Plan, bootstrap, paired_bootstrap
from reference.arithmetic.cross_validation import Trial, mean_score, trial
from reference.arithmetic.folds import Fold
from reference.arithmetic.models import Data
from reference.arithmetic.samples import Sample
from reference.arithmetic.selection import Search, choose
from reference.arithmetic.strata import stratified_holdout, stratified_kfold
from reference.arithmetic.sweep import lowest_positive, sweep
from reference.refusal import require
from reference.rules import Rules, Step

CRITERIA = ("f1", "auc")
BASELINE: Input = {"kind": "dummy", "strategy": "most_frequent"}
THRESHOLDS = np.arange(1, 100) / 100


class Scored(NamedTuple):
    scores: Floats
    positives: Flags


def scored(trials: Sequence[Trial]) -> Scored:
    return Scored(
        np.concatenate([each.predictions.ranking(each.test.positive) for each in trials]),
        np.concatenate([each.test.positives() for each in trials]),
    )


@Step
def finalist(rules: Rules, out_of_fold: Scored, test: Scored, metric: str) -> tuple[float, Sample]:
    """The threshold with the best F1 out of fold, and the test rows as they are then scored."""
    f1 = sweep(rules, *out_of_fold, THRESHOLDS)["f1"]
    threshold = THRESHOLDS[[choose(rules, f1, "f1")]]
    called = labels((test.scores >= lowest_positive(rules, threshold)).astype(int))
    actual = labels(test.positives.astype(int))
    return float(threshold[0]), Sample(
        actual, test.scores if metric == "auc" else called, 1, metric
    )


def splits_of(
    rules: Rules, data: Data, test_count: int, splits: int, seed: int
) -> tuple[Fold, list[Fold]]:
    """The holdout, and the folds of its `train` rows, all in the table's row numbers."""
    require_paired(data.features, data.targets)
    holdout = stratified_holdout(rules, data.targets, test_count, seed)
    within = stratified_kfold(rules, data.targets[holdout.train], splits, seed)
    return holdout, [Fold(holdout.train[train], holdout.train[test]) for train, test in within]


def study(rules: Rules, search: Search, test_count: int, splits: int, plan: Plan) -> Json:
    data, metric = search.data, search.metric
    require(metric in CRITERIA, f"a study's metric is f1 or auc, not {metric!r}")
    require(search.candidates, "there are no candidates")
    holdout, folds = splits_of(rules, data, test_count, splits, plan.seed)
    entrants = [*search.candidates, BASELINE]
    trials = [[trial(rules, data, fold, model, [metric]) for fold in folds] for model in entrants]
    means = [mean_score(rules, by_fold, metric) for by_fold in trials]
    choice = choose(rules, means, metric)
    others = [i for i in range(len(entrants)) if i != choice]
    runner_up = others[choose(rules, [means[i] for i in others], metric)]

    def refitted(i: int) -> tuple[float, Sample]:
        test = scored([trial(rules, data, holdout, entrants[i], ())])
        return finalist(rules, scored(trials[i]), test, metric)

    (threshold, chosen), (rival_threshold, rival) = refitted(choice), refitted(runner_up)
    return {
        "record": {
            "seed": plan.seed,
            "metric": metric,
            "candidates": [dict(model) for model in entrants],
            "holdout": holdout.json(),
            "folds": [fold.json() for fold in folds],
            "sizes": [{"train": len(fold.train), "test": len(fold.test)} for fold in folds],
            "scores": [[each.scores[metric] for each in by_fold] for by_fold in trials],
            "means": means,
        },
        "choice": choice,
        "threshold": threshold,
        "runner_up": runner_up,
        "runner_up_threshold": rival_threshold,
        "test": bootstrap(rules, chosen, plan),
        "difference": paired_bootstrap(rules, rival, chosen, plan),
    }


def first_findings(
    rules: Rules, search: Search, test_count: int, splits: int, plan: Plan
) -> Iterator[tuple[Path, Json]]:
    """The parts of `study` that are known first, by their places there."""
    holdout, folds = splits_of(rules, search.data, test_count, splits, plan.seed)
    yield ("record", "holdout"), holdout.json()
    yield ("record", "folds", 0), folds[0].json()
    for i, model in enumerate(search.candidates):
        scores = trial(rules, search.data, folds[0], model, [search.metric]).scores
        yield ("record", "scores", i, 0), scores[search.metric]
