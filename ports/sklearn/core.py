"""The `core` profile."""

import io
from collections.abc import Callable
from csv import DictReader

import numpy as np
from sklearn import metrics, model_selection
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import StandardScaler

from estimators import decision_tree, pipeline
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
from scoring import LOSSES, OF_ONE_LABEL, score_function, scorer

UNLIKE_SCALES = 1e4
"""An SVD errs by a share of the largest feature, and drops any below 1e-6 of that."""
COLUMNS = {"survived": ("Pclass", "Age", "Sex"), "cinema": ("SNS1", "SNS2", "actor", "original")}


def echo(value: Json) -> Json:
    return {"value": value}


def kfold(count: int, splits: int, seed: int | None) -> Json:
    folds = as_folds(model_selection.KFold(splits).split(np.arange(count)))
    require_unshuffled(seed)
    return folds


def mean(values: list[float]) -> Json:
    if not values:
        raise ValueError("there are no values")
    return {"mean": np.mean(values)}


def classification(actual: list[Label], predicted: list[Label], positive: Label) -> Json:
    (tn, fp), (fn, tp) = metrics.multilabel_confusion_matrix(actual, predicted, labels=[positive])[
        0
    ]
    names = ("accuracy", *OF_ONE_LABEL)
    scores = {name: score_function(name, positive)(actual, predicted) for name in names}
    return {"tp": tp, "fp": fp, "fn": fn, "tn": tn, **scores}


def regression(actual: list[float], predicted: list[float]) -> Json:
    return {name: loss(actual, predicted) for name, loss in LOSSES.items()}


def roc(scores: list[float], positives: list[bool]) -> Json:
    fpr, tpr, thresholds = metrics.roc_curve(positives, scores, drop_intermediate=False)
    points = zip([None, *thresholds[1:]], fpr, tpr, strict=True)
    return {
        "points": [{"threshold": t, "fpr": x, "tpr": y} for t, x, y in points],
        "auc": metrics.auc(fpr, tpr),
    }


def linear(features: Rows, targets: list[float], queries: Rows) -> Json:
    fitted = LinearRegression().fit(features, targets)
    is_regular = np.linalg.matrix_rank(StandardScaler().fit_transform(features)) == len(features[0])
    if is_regular and fitted.singular_.max() > UNLIKE_SCALES * fitted.singular_.min():
        raise Unsupported("what the small features get varies with the BLAS")
    return {
        "model": {"intercept": fitted.intercept_, "coefficients": fitted.coef_},
        "predictions": for_queries(fitted.predict, queries),
    }


def tree(features: Rows, targets: list[Label], max_depth: int | None, queries: Rows) -> Json:
    fitted = decision_tree(max_depth).fit(features, targets)
    nodes = fitted.tree_

    def node(i: int) -> Json:
        left, right = sides = [nodes.children_left[i], nodes.children_right[i]]
        if left == right:
            return {"label": fitted.classes_[nodes.value[i].argmax()]}
        return {
            "feature": nodes.feature[i],
            "threshold": nodes.threshold[i],
            "impurity": np.average(nodes.impurity[sides], weights=nodes.n_node_samples[sides]),
            "left": node(left),
            "right": node(right),
        }

    return {"model": node(0), "predictions": for_queries(fitted.predict, queries)}


def cross_validate(
    features: Rows,
    targets: Json,
    folds: Json,
    model: Json,
    metrics: list[str],
    positive: Label | None,
) -> Json:
    results = model_selection.cross_validate(
        pipeline(model, positive),
        features,
        targets,
        cv=given_splits(folds),
        scoring={name: scorer(name, positive) for name in metrics},
        error_score="raise",
    )
    scores = {name: results[f"test_{name}"] for name in metrics}
    return {"scores": scores, "mean": {name: scores[name].mean() for name in metrics}}


def prepare(dataset: str, csv: str) -> Json:
    records = list(DictReader(io.StringIO(csv)))

    def number(name: str, cell: str) -> float:
        return float(cell == "male") if name == "Sex" else float(cell or "nan")

    table = [[number(name, record[name]) for name in COLUMNS[dataset]] for record in records]
    return {
        "features": SimpleImputer().fit_transform(table),
        "targets": [r["Survived"] if dataset == "survived" else float(r["sales"]) for r in records],
    }


def fixed(value: float, places: int) -> Json:
    return {"text": format(value, f".{places}f")}


OPERATIONS: dict[str, Callable[..., Json]] = {
    function.__name__: function
    for function in (
        echo,
        kfold,
        mean,
        classification,
        regression,
        roc,
        linear,
        tree,
        cross_validate,
        prepare,
        fixed,
    )
}
