"""Each mistake gives what the faulty code, written out or worked by hand, gives."""

import math

import pytest

from conformance.suite import Refused
from tests.reference.asking import ask

ABOVE = math.nextafter(1.5, 2)
TWO_ROWS = {"features": [[1], [2]], "targets": ["a", "b"], "max_depth": 1}
ADJACENT = {**TWO_ROWS, "features": [[1 + 2**-52], [1 + 2**-51]], "queries": []}
FOUR_ROWS = {"count": 4, "splits": 2, "seed": None}
TIED = {"scores": [0.3, 0.1, 0.3, 0.8], "positives": [True, False, False, True]}
TOP_TIED = {"scores": [2, 2, 1], "positives": [True, False, False]}


@pytest.mark.parametrize(
    ("names", "op", "fields", "key", "wrong"),
    [
        (
            "divide-first-mean",
            "mean",
            {"values": [0.1, 0.2, 0.3]},
            "mean",
            0.1 / 3 + 0.2 / 3 + 0.3 / 3,
        ),
        (
            "auc-by-rank-sum",
            "roc",
            {"scores": [4, 3, 2, 1], "positives": [False, False, True, False]},
            "auc",
            1 / 3,
        ),
        ("only-adjacent-ties-merged", "roc", TIED, "auc", 1),
        ("auc-ties-ranked-by-row", "roc", TIED, "auc", 0.75),
        ("no-first-point", "roc", TOP_TIED, "auc", 0.5),
        (
            "first-point-not-listed",
            "roc",
            TOP_TIED,
            "points",
            [{"threshold": 2, "fpr": 0.5, "tpr": 1}, {"threshold": 1, "fpr": 1, "tpr": 1}],
        ),
        (
            "precision-recall-swapped",
            "classification",
            {"actual": [1, 1, 0], "predicted": [1, 0, 0], "positive": 1},
            "precision",
            0.5,
        ),
        ("float32-queries", "tree", {**TWO_ROWS, "queries": [[ABOVE]]}, "predictions", ["a"]),
        ("float32-predictions", "tree", {**TWO_ROWS, "queries": [[ABOVE]]}, "predictions", ["a"]),
        (
            "near-values-not-split",
            "tree",
            {**TWO_ROWS, "features": [[0], [2e-16]], "queries": []},
            "model",
            {"label": "a"},
        ),
        (
            "train-overwrites-test",
            "kfold",
            FOUR_ROWS,
            "folds",
            [{"train": [2, 3], "test": [2, 3]}, {"train": [0, 1], "test": [2, 3]}],
        ),
        (
            "folds-share-one-array",
            "kfold",
            FOUR_ROWS,
            "folds",
            [{"train": [2, 3], "test": [2, 3]}] * 2,
        ),
        (
            "print-14-digits integers-printed-alike",
            "echo",
            {"value": [7, 2**53 - 1]},
            "value",
            [7, 9007199254741000],
        ),
        ("parser-multiplies", "echo", {"value": [-0.3, 3]}, "value", [-3 * 0.1, 3]),
        (
            "parser-divides",
            "echo",
            {"value": 0.9424502837770503},
            "value",
            float(9424502837770503) / 1e16,
        ),
        ("parser-adds-fraction", "echo", {"value": 1.14}, "value", 1 + 14 / 100),
        ("parser-adds-decimals", "echo", {"value": 0.01}, "value", 0.1 * 0.1),
        (
            "percentiles-sorted-as-text",
            "percentile",
            {"values": [9, 10, 100], "percents": [50]},
            "values",
            [100],
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_it_gives_the_wrong_answer_that_it_describes(names, op, fields, key, wrong):
    assert ask(op, *names.split(), **fields)[key] == wrong != ask(op, **fields)[key]


def test_gini_by_subtraction_takes_each_square_off_in_turn():
    fields = {"features": [[0]] * 3 + [[1]], "targets": list("abcd"), "max_depth": 1, "queries": []}
    p = 1 / 3
    impurity = ask("tree", "gini-by-subtraction", **fields)["model"]["impurity"]
    assert impurity == 3 * (1 - p * p - p * p - p * p) / 4


@pytest.mark.parametrize("leaf", [(), ("empty-child-blank",), ("empty-child-null",)])
def test_a_tree_that_would_grow_for_ever_is_refused(leaf):
    with pytest.raises(Refused, match="never ends"):
        ask("tree", "midpoint-unguarded", *leaf, **{**ADJACENT, "max_depth": None})
