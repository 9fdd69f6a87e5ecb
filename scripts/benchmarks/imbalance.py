"""The bootstrap, both classifiers and `study` on a 4000-row table, beside scikit-learn."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from sklearn.datasets import make_classification
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split

from benchmarks.timing import Row, call, versus
from conformance.ports.answer import Refusal
from conformance.suite import Json
from conformance.suite.answering import answer
from reference import SUITE
from reference.arithmetic.arrays import Floats, Ints
from reference.arithmetic.boosted_tree import Settings
from reference.arithmetic.boosting import fit_boosting
from reference.arithmetic.logistic import fit_logistic


def lesson_table() -> tuple[Floats, Ints, Ints, Ints]:
    """Features, targets with 177 positives, and the rows of a stratified 70/30 split."""
    x, y = make_classification(
        n_samples=4000,
        n_features=20,
        n_informative=6,
        n_redundant=2,
        weights=[0.96, 0.04],
        flip_y=0.01,
        class_sep=0.9,
        random_state=0,
    )
    train, test = train_test_split(np.arange(len(y)), test_size=0.3, stratify=y, random_state=0)
    return x, y, train, test


def answering(op: str, **fields: Json) -> Callable[[], None]:
    def ask() -> None:
        if isinstance(refusal := answer(SUITE.operations[op], fields), Refusal):
            raise ValueError(refusal.text)

    return ask


def looped_bootstrap(actual: Ints, predicted: Ints, resamples: int) -> Floats:
    draws = np.random.default_rng(0).integers(len(actual), size=(resamples, len(actual)))
    return np.percentile([f1_score(actual[rows], predicted[rows]) for rows in draws], [2.5, 97.5])


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    repeat, rounds, resamples = (1, 5, 50) if quick else (5, 100, 1000)
    x, y, train, test = lesson_table()
    features, targets = x[train], y[train]
    plan = {"positive": 1, "metric": "f1", "resamples": resamples, "confidence": 0.95, "seed": 0}

    predicted = LogisticRegression().fit(features, targets).predict(x[test])
    resample = answering("bootstrap", actual=y[test].tolist(), predicted=predicted.tolist(), **plan)
    yield versus(
        f"`bootstrap` of F1, 1200 rows, {resamples} resamples",
        call(resample, repeat),
        {
            "a loop over `f1_score`": call(
                lambda: looped_bootstrap(y[test], predicted, resamples), repeat
            )
        },
    )
    booster, settings = HistGradientBoostingClassifier(max_iter=rounds), Settings(rounds)
    yield versus(
        f"Boosting fit, 2800 rows of 20, {rounds} rounds",
        call(lambda: fit_boosting(features, targets == 1, settings), repeat),
        {"scikit-learn": call(lambda: booster.fit(features, targets), repeat)},
    )
    yield versus(
        "Logistic fit, 2800 rows of 20",
        call(lambda: fit_logistic(features, targets == 1, 1), 4 * repeat),
        {"scikit-learn": call(lambda: LogisticRegression().fit(features, targets), 4 * repeat)},
    )
    study = answering(
        "study",
        features=x.tolist(),
        targets=y.tolist(),
        candidates=[{"kind": "logistic"}, {"kind": "boosting", "rounds": rounds}],
        test_count=1200,
        splits=5,
        **plan,
    )
    what = f"`study`, 4000 rows of 20, logistic and {rounds} rounds of boosting"
    yield Row(what, call(study, min(repeat, 2)))
