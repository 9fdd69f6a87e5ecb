"""The `selection` profile."""

from collections.abc import Callable
from typing import Any

import numpy as np
from sklearn import model_selection
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler

from estimators import pipeline
from fields import (
    Json,
    Label,
    Rows,
    Unsupported,
    as_folds,
    for_queries,
    given_splits,
    require_unshuffled,
)
from scoring import LOSSES, score_function, scorer


def summary(scores: list[float], weights: list[float]) -> Json:
    if len(weights) != len(scores) or min(weights) < 0 or not any(weights):
        raise ValueError("each score needs a weight; none may be negative, and not all 0")
    return {
        "weighted_mean": np.average(scores, weights=weights),
        "mean": np.mean(scores),
        "std": np.std(scores),
        "sample_std": np.std(scores, ddof=1) if len(scores) > 1 else None,
        "min": min(scores),
        "max": max(scores),
    }


def holdout(count: int, test_count: int, seed: int | None) -> Json:
    require_unshuffled(seed)
    rows = np.arange(count)
    train, test = model_selection.train_test_split(rows, test_size=test_count, shuffle=False)
    return {"train": train, "test": test}


def group_kfold(groups: list[Label], splits: int) -> Json:
    return as_folds(model_selection.GroupKFold(splits).split(groups, groups=groups))


def time_kfold(count: int, splits: int) -> Json:
    return as_folds(model_selection.TimeSeriesSplit(splits).split(np.arange(count)))


def standardize(features: Rows, queries: Rows) -> Json:
    scaler = StandardScaler().fit(features)
    values = for_queries(scaler.transform, queries)
    return {"means": scaler.mean_, "scales": scaler.scale_, "values": values}


def pooled(
    features: Rows,
    targets: Json,
    folds: Json,
    model: Json,
    metrics: list[str],
    positive: Label | None,
) -> Json:
    if "auc" in metrics:
        raise Unsupported("cross_val_predict gives labels or rankings, not both")
    predictions = model_selection.cross_val_predict(
        pipeline(model, positive), features, targets, cv=given_splits(folds)
    )
    scores = {name: score_function(name, positive)(targets, predictions) for name in metrics}
    return {"predictions": predictions, "scores": scores}


def select(
    features: Rows,
    targets: Json,
    positive: Label | None,
    candidates: Json,
    metric: str,
    holdout: Json,
    folds: Json,
) -> Json:
    if len({bool(c.get("standardize")) for c in candidates if c["kind"] == "linear"}) > 1:
        raise Unsupported("only rounding tells these candidates apart, and it varies with the BLAS")
    ((train, test),) = given_splits([holdout])
    if set(train) & set(test):
        raise ValueError("a held-out row is also a development row")
    position = {row: i for i, row in enumerate(train)}
    splits = [[[position[row] for row in side] for side in fold] for fold in given_splits(folds)]
    fits = 0

    class Counted(Pipeline):  # type: ignore[misc]
        def fit(self, features: Any, targets: Any) -> Any:
            nonlocal fits
            fits += 1
            return super().fit(features, targets)

    best = np.argmin if metric in LOSSES else np.argmax
    search = model_selection.GridSearchCV(
        Counted([("candidate", None)]),
        {"candidate": [pipeline(model, positive) for model in candidates]},
        scoring=scorer(metric, positive),
        cv=splits,
        refit=lambda results: best(results["mean_test_score"]),
        error_score="raise",
    )
    x, y = np.array(features), np.array(targets)
    results = search.fit(x[train], y[train]).cv_results_
    return {
        "scores": np.transpose([results[f"split{i}_test_score"] for i in range(len(splits))]),
        "means": results["mean_test_score"],
        "choice": search.best_index_,
        "test_score": search.score(x[test], y[test]),
        "fits": fits,
    }


def nested(outer_splits: int, inner_splits: int, seed: int | None, **problem: Json) -> Json:
    require_unshuffled(seed)
    results = []
    outer, inner = model_selection.KFold(outer_splits), model_selection.KFold(inner_splits)
    for train, test in outer.split(problem["features"], problem["targets"]):
        folds = [{"train": [*train[a]], "test": [*train[b]]} for a, b in inner.split(train)]
        results.append(select(**problem, holdout={"train": [*train], "test": [*test]}, folds=folds))
    scores = [each["test_score"] for each in results]
    return {
        "inner_means": [each["means"] for each in results],
        "choices": [each["choice"] for each in results],
        "scores": scores,
        "mean": np.mean(scores),
        "fits": sum(each["fits"] for each in results),
    }


OPERATIONS: dict[str, Callable[..., Json]] = {
    function.__name__: function
    for function in (summary, holdout, group_kfold, time_kfold, standardize, pooled, select, nested)
}
