"""Answers that the book and its ports have published, read from the fixtures themselves."""

import json

import pytest

from conformance.fixtures import Selection, select
from conformance.values import parse_path, pick
from reference.tables import read_tables
from tests.checkout import ROOT
from tests.reference.asking import ask

BOOK = ROOT / "examples" / "book"


@pytest.fixture(scope="module")
def expected():
    return {case.id: case.expected for case in select(Selection(), ("core",)).cases}


@pytest.mark.parametrize(
    ("case", "path", "value"),
    [
        ("random_ints/published", "values", [60, 48, 29, 47, 15]),
        ("shuffle/published", "order", [4, 8, 9, 6, 3, 5, 2, 1, 7, 0]),
        ("kfold/published", "folds[1].train", [4, 8, 3, 5, 2, 1, 7, 0]),
        ("mean/tenths", "mean", 0.20000000000000004),
        ("mean/cancellation", "mean", 0),
        ("classification/strict-labels", "fp", 1),
        ("classification/three-labels", "tn", 1),
        ("classification/precision-is-not-recall", "precision", 1),
        ("classification/precision-is-not-recall", "recall", 0.5),
        ("classification/all-called-healthy", "accuracy", 0.95),
        ("classification/all-called-healthy", "recall", 0),
        ("regression/even-errors", "mse", 1),
        ("regression/one-large-error", "mse", 4),
        ("cross_validate/exact-line", "mean.mse", pytest.approx(0, abs=1e-18)),
        ("roc/perfect", "auc", 1),
        ("roc/all-tied", "auc", 0.5),
        ("roc/reversed", "auc", 0),
        ("roc/ties", "auc", 0.875),
        ("roc/nearly-tied", "points[2].threshold", 0.3),
        ("roc/published", "auc", pytest.approx(17 / 24, abs=1e-12)),
        ("cross_validate/tied-leaves", "scores.f1", [0, 0, 0]),
        ("cross_validate/tied-leaves", "scores.accuracy", [0, 0, 0.5]),
        ("tree/tied-vote", "predictions", ["1"]),
        ("tree/just-above-threshold", "predictions", ["b"]),
        ("linear/rounds-the-product", "predictions", [0]),
        ("fixed/tie-down", "text", "0.12"),
        ("fixed/negative-zero", "text", "-0.00"),
    ],
)
def test_a_fixture_expects_the_published_value(expected, case, path, value):
    assert pick(expected[case], parse_path(path)) == value


@pytest.mark.parametrize(
    ("case", "sizes"),
    [
        ("kfold/survived", [179, 178, 178, 178, 178]),
        ("kfold/eighteen-in-five", [4, 4, 4, 3, 3]),
        ("kfold/seven-in-three", [3, 2, 2]),
    ],
)
def test_folds_have_the_published_sizes(expected, case, sizes):
    assert [len(fold["test"]) for fold in expected[case]["folds"]] == sizes


@pytest.mark.parametrize(
    ("port", "deviations"), [("nadesiko3", ()), ("haskell", ("gauss-jordan", "intercept-last"))]
)
def test_the_reference_gives_what_the_books_port_printed(port, deviations):
    tables = read_tables(BOOK)
    lines = (BOOK / f"{port}.jsonl").read_text().splitlines()
    ours = [ask("evaluate", *deviations, dataset=name, csv=csv) for name, csv in tables.items()]
    assert ours == [json.loads(line)["output"] for line in lines]


def test_the_report_has_the_books_form(expected):
    means = {**expected["evaluate/survived"]["mean"], **expected["evaluate/cinema"]["mean"]}
    assert expected["report/full-tables"]["text"] == (
        "Survived（決定木、5 分割交差検証の平均）\n"
        "  正解率: {accuracy:.4f}\n  適合率: {precision:.4f}\n"
        "  再現率: {recall:.4f}\n  F値: {f1:.4f}\n"
        "cinema（線形回帰、5 分割交差検証の平均）\n"
        "  RMSE: {rmse:.2f}\n  MAE: {mae:.2f}\n"
        "分割ごとのテストデータの件数（5 分割）\n"
        "  891 件を自作: 179, 178, 178, 178, 178\n"
    ).format(**means)
