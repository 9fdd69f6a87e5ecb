"""`cross_validate` and `evaluate`."""

from typing import Any

from . import folds as folding
from . import linear, prepare, refusals, sums, tree
from . import metrics as scoring
from .refusals import Table

METRICS = {"tree": ["accuracy", "precision", "recall", "f1"], "linear": ["mse", "rmse", "mae"]}
EVALUATIONS: dict[str, dict[str, Any]] = {
    "survived": {
        "model": {"kind": "tree", "max_depth": 2},
        "metrics": METRICS["tree"],
        "positive": "1",
    },
    "cinema": {"model": {"kind": "linear"}, "metrics": ["rmse", "mae"], "positive": None},
}


def score_fold(
    features: Table, targets: list[Any], fold: folding.Fold, model: dict[str, Any], positive: Any
) -> dict[str, float]:
    train = folding.take(features, fold["train"]), folding.take(targets, fold["train"])
    queries, actual = folding.take(features, fold["test"]), folding.take(targets, fold["test"])
    if model["kind"] == "linear":
        return scoring.regression(actual, linear.linear(*train, queries)["predictions"])
    predicted = tree.tree(*train, model["max_depth"], queries)["predictions"]
    return scoring.classification(actual, predicted, positive)


def mean_score(scores: list[float]) -> float:
    return sums.mean(scores)


def cross_validate(
    features: Table,
    targets: list[Any],
    folds: list[folding.Fold],
    model: dict[str, Any],
    metrics: list[str],
    positive: scoring.Label | None,
) -> dict[str, Any]:
    refusals.require_paired(features, targets)
    refusals.require(model["kind"] in METRICS, "the model is unknown")
    refusals.require(metrics and set(metrics) <= set(METRICS[model["kind"]]), "unknown metric")
    refusals.require((positive is None) == (model["kind"] == "linear"), "positive doesn't fit")
    refusals.require(folds, "there are no folds")
    features = refusals.table(features)
    scored = [score_fold(features, targets, fold, model, positive) for fold in folds]
    scores = {name: [each[name] for each in scored] for name in metrics}
    return {"scores": scores, "mean": {name: mean_score(scores[name]) for name in metrics}}


def evaluate(dataset: str, csv: str) -> dict[str, Any]:
    data = prepare.prepare(dataset, csv)
    folds = folding.kfold(len(data["targets"]), 5, 0)
    return {"folds": folds, **cross_validate(**data, folds=folds, **EVALUATIONS[dataset])}
