"""Maps are held to the JDK, and to what programs/clojure/habits.clj printed under Clojure 1.11."""

import json
from urllib.parse import quote

import pytest

from conformance.suite.draw import Draw
from reference.deviations.maps import clojure_order, java_order, listed, merged_order
from tests.checkout import ROOT
from tests.reference.asking import ask
from tests.reference.programs.running import java

CLOJURE = json.loads((ROOT / "tests/reference/programs/clojure/printed.json").read_bytes())


def label_lists():
    draw = Draw.seeded(1)
    for size in range(1, 60):
        yield list(dict.fromkeys(draw.seed() for _ in range(size)))
        words = ("".join(draw.labels(draw.integer(1, 9), "abcXYZいろ𠮷")) for _ in range(size))
        yield list(dict.fromkeys(words))


def root(*deviations, left):
    """Of a tree whose one split has one more row on its right."""
    rows = {"features": [[0]] * len(left) + [[1]], "targets": [*left, left[0]]}
    return ask("tree", *deviations, **rows, max_depth=1, queries=[])["model"]


@pytest.mark.parametrize(("filled_by", "order"), [("put", java_order), ("merge", merged_order)])
def test_the_order_of_a_hash_map_is_the_jdks(filled_by, order):
    lists = list(label_lists())
    theirs = java((filled_by, *(quote(str(label)) for label in labels)) for labels in lists)
    assert [listed(order, labels) for labels in lists] == theirs


def test_votes_shares_and_classes_follow_the_hash_map():
    labels = list(Draw.WORDS[:5])
    [places] = java([("put", *labels)])
    counts = [1, 8, 6, 7, 3]
    assert root("hash-map-majority", left=labels)["left"] == {"label": labels[places[0]]}

    given, by_hash = (
        [labels[i] for i in at for _ in range(counts[i])] for at in (range(5), places)
    )
    theirs = root(left=by_hash)["impurity"]
    assert root("gini-in-hash-map-order", left=given)["impurity"] == theirs
    assert root(left=given)["impurity"] != theirs

    dealt = ask("stratified_kfold", "classes-in-hash-map-order", labels=labels, splits=5, seed=None)
    assert [fold["test"] for fold in dealt["folds"]] == [[place] for place in places]


@pytest.mark.parametrize(("labels", "keys", "max_key"), CLOJURE["maps"])
def test_the_order_of_frequencies_is_clojures(labels, keys, max_key):
    assert [labels[place] for place in listed(clojure_order, labels)] == keys
    assert root("clojure-map-majority", left=labels)["left"] == {"label": keys[0]}
    assert root("max-key-majority", left=labels)["left"] == {"label": max_key}


def test_scores_and_rates_through_16_digits_are_clojures():
    for n, d, theirs in CLOJURE["ratios"]:
        called = [1] * n + [0] * (d - n)
        fields = {"actual": [1] * d, "predicted": called, "positive": 1}
        scores = ask("classification", "scores-through-16-digits", **fields)
        assert scores["accuracy"] == scores["recall"] == theirs
        fields = {"scores": [*called, 0], "positives": [True] * d + [False]}
        assert ask("roc", "rates-through-16-digits", **fields)["points"][1]["tpr"] == theirs
    assert any(n / d != theirs for n, d, theirs in CLOJURE["ratios"])


@pytest.mark.parametrize(
    ("name", "column"), [("shares-through-16-digits", 1), ("impurity-through-16-digits", 2)]
)
def test_an_impurity_from_ratios_is_clojures(name, column):
    mixed = [row for row in CLOJURE["impurities"] if len(set(row[0])) > 1]

    def ours(*names):
        return [root(*names, left=row[0])["impurity"] for row in mixed]

    assert ours(name) == [row[column] for row in mixed] != ours()


@pytest.mark.parametrize(("count", "splits", "chunks"), CLOJURE["chunks"])
def test_ceiling_chunks_are_those_of_partition_all(count, splits, chunks):
    folds = ask("kfold", "ceiling-chunks", count=count, splits=splits, seed=None)["folds"]
    assert [fold["test"] for fold in folds] == chunks
