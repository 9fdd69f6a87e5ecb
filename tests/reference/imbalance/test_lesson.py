"""A lesson's published figures, on its table as scikit-learn makes it."""

from functools import cache

import pytest
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from threadpoolctl import threadpool_limits

from benchmarks.imbalance import lesson_table
from tests.reference.asking import ask

X, Y, TRAIN, TEST = lesson_table()
ACTUAL = Y[TEST].tolist()
POSITIVES = (Y[TEST] == 1).tolist()
HOLDOUT = [{"train": TRAIN.tolist(), "test": TEST.tolist()}]
PLAN = {"positive": 1, "metric": "f1", "resamples": 1000, "confidence": 0.95, "seed": 0}


def five_folds():
    folds = StratifiedKFold(5, shuffle=True, random_state=0).split(X, Y)
    return [{"train": train.tolist(), "test": test.tolist()} for train, test in folds]


def validated(model, folds, *metrics):
    table = {"features": X.tolist(), "targets": Y.tolist(), "positive": 1}
    return ask("cross_validate", **table, folds=folds, model=model, metrics=list(metrics))


def printed(values):
    return [f"{value:.3f}" for value in values]


@cache
def probabilities():
    table = {"features": X[TRAIN].tolist(), "targets": Y[TRAIN].tolist(), "positive": 1}
    return ask("logistic", **table, c=1, queries=X[TEST].tolist())["probabilities"]


@cache
def their_predictions(estimator):
    with threadpool_limits(1):
        return estimator().fit(X[TRAIN], Y[TRAIN]).predict(X[TEST]).tolist()


def test_the_dummy_is_accurate_and_useless():
    dummy = {"kind": "dummy", "strategy": "most_frequent"}
    means = validated(dummy, HOLDOUT, "accuracy", "f1", "auc")["mean"]
    assert printed(means.values()) == ["0.956", "0.000", "0.500"]


def test_logistic_gives_the_printed_test_scores():
    predicted = [int(p >= 0.5) for p in probabilities()]
    scores = ask("classification", actual=ACTUAL, predicted=predicted, positive=1)
    assert [scores[name] for name in ("tp", "fp", "fn", "tn")] == [13, 2, 40, 1145]
    means = validated({"kind": "logistic"}, HOLDOUT, "precision", "recall", "f1", "auc")["mean"]
    assert printed(means.values()) == ["0.867", "0.245", "0.382", "0.862"]


def test_logistic_gives_the_printed_fold_scores():
    scores = validated({"kind": "logistic"}, five_folds(), "f1")["scores"]["f1"]
    assert printed(scores) == ["0.326", "0.435", "0.286", "0.255", "0.340"]


def test_the_sweep_gives_the_printed_trade_off():
    swept = ask("sweep", scores=probabilities(), positives=POSITIVES, thresholds=[0.05, 0.7])
    assert printed(swept["precision"] + swept["recall"]) == ["0.180", "1.000", "0.736", "0.132"]


def test_boosting_is_near_the_printed_scores():
    means = validated({"kind": "boosting"}, HOLDOUT, "f1", "auc")["mean"]
    assert means["f1"] == pytest.approx(0.507, abs=0.04)
    assert means["auc"] == pytest.approx(0.908, abs=0.02)
    over_folds = validated({"kind": "boosting"}, five_folds(), "f1")["mean"]["f1"]
    assert over_folds == pytest.approx(0.555, abs=0.04)


@pytest.mark.parametrize(
    ("estimator", "bounds"),
    [(LogisticRegression, [0.214, 0.521]), (HistGradientBoostingClassifier, [0.357, 0.641])],
)
def test_the_bootstrap_is_near_the_printed_bounds(estimator, bounds):
    interval = ask("bootstrap", actual=ACTUAL, predicted=their_predictions(estimator), **PLAN)
    assert [interval["low"], interval["high"]] == pytest.approx(bounds, abs=0.03)


def test_the_paired_bootstrap_is_near_the_printed_difference():
    first, second = map(their_predictions, (LogisticRegression, HistGradientBoostingClassifier))
    gap = ask("paired_bootstrap", actual=ACTUAL, first=first, second=second, **PLAN)
    figures = [gap["mean"], gap["low"], gap["high"]]
    assert figures == pytest.approx([0.126, -0.010, 0.259], abs=0.03)
