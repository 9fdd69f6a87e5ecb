"""The cases of `cross_validate` that need this profile's models and metric."""

from collections.abc import Iterator

from conformance.suite import Example, Input

from ...arithmetic.models import CLASSIFIER_METRICS, NUMBER_METRICS
from .tables import marked, rare_class_table


def two_folds(some: list[int], others: list[int]) -> Input:
    return {"folds": [{"train": some, "test": others}, {"train": others, "test": some}]}


HALVES: Input = {
    **rare_class_table(24, 2, 35, seed=1),
    **two_folds(list(range(12)), list(range(12, 24))),
    "model": {"kind": "logistic"},
    "metrics": list(CLASSIFIER_METRICS),
}
MEAN: Input = {
    "model": {"kind": "dummy", "strategy": "mean"},
    "metrics": list(NUMBER_METRICS),
    "positive": None,
}


def examples() -> Iterator[Example]:
    def model(kind: str, **settings: object) -> Input:
        return {"model": {"kind": kind, **settings}}

    answered: tuple[tuple[str, str, Input], ...] = (
        ("logistic", "c defaults to 1, and auc is of the probabilities, not of the labels.", {}),
        ("logistic-c", "c is passed on.", model("logistic", c=0.05)),
        (
            "logistic-standardized",
            "The penalty depends on the scale, so these large features are held back more.",
            {
                "features": [[1000 * x for x in row] for row in HALVES["features"]],
                **model("logistic", c=0.05, standardize=True),
            },
        ),
        (
            "boosting",
            "The settings are passed on.",
            model("boosting", rounds=4, learning_rate=0.5, max_leaves=3, min_leaf_rows=2),
        ),
        (
            "probability-of-a-half",
            "A probability of exactly 0.5 predicts positive.",
            {**marked([1] * 4, "0101"), **two_folds([0, 1], [2, 3])},
        ),
        (
            "negative-label",
            "It is that of the first negative training row, as the accuracy shows.",
            {**marked([1] * 7, "0201221"), **two_folds([3, 1, 0, 2], [4, 5, 6])},
        ),
        ("tree-auc", "A tree ranks its predictions as 1 and 0.", model("tree", max_depth=1)),
        ("dummy-most-frequent", "F1 is 0 and AUC 0.5.", model("dummy", strategy="most_frequent")),
        (
            "dummy-stratified",
            "Each fold starts from seed 0.",
            model("dummy", strategy="stratified"),
        ),
        ("dummy-seed", "A seed is passed on.", model("dummy", strategy="stratified", seed=9)),
        ("dummy-mean", "The mean is of the fold's training rows.", MEAN),
    )
    for slug, why, changed in answered:
        yield Example(slug, why, {**HALVES, **changed}, profile="imbalance")
    lopsided = marked([1, 2, 3, 4], "0100")
    refused: tuple[tuple[str, str, Input], ...] = (
        ("auc-of-one-class", "As for roc.", {**lopsided, **two_folds([0, 1], [2, 3])}),
        ("trains-on-one-class", "As for logistic.", {**lopsided, **two_folds([2, 3], [0, 1])}),
        ("auc-of-numbers", "auc needs a positive label.", {**MEAN, "metrics": ["auc"]}),
        ("mean-of-labels", "The mean goes with a null positive.", {"model": MEAN["model"]}),
        ("loss-of-a-classifier", "mse goes with a null positive.", {"metrics": ["mse"]}),
        ("logistic-without-positive", "It needs a positive label.", {"positive": None}),
    )
    for slug, why, changed in refused:
        yield Example(slug, why, {**HALVES, **changed}, refused=True, profile="imbalance")
