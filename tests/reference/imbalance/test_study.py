import pytest

from reference import SUITE
from reference.operations.imbalance.study import SMALL
from reference.operations.imbalance.tables import rare_class_table
from tests.reference.asking import ask

FIELDS = {
    **SMALL,
    **rare_class_table(200, 3, 20, seed=9),
    "test_count": 60,
    "candidates": [{**model, "standardize": True} for model in SMALL["candidates"]],
}
DECISIONS = ("record", "choice", "threshold", "runner_up", "runner_up_threshold")


def with_other_test_rows(fields, *deviations):
    before = ask("study", *deviations, **fields)
    tested = set(before["record"]["holdout"]["test"])
    features = [
        [5 - 3 * value for value in row] if i in tested else row
        for i, row in enumerate(fields["features"])
    ]
    return before, ask("study", *deviations, **{**fields, "features": features})


@pytest.mark.parametrize("metric", ["f1", "auc"])
def test_the_test_rows_change_no_choice_and_no_threshold(metric):
    before, after = with_other_test_rows({**FIELDS, "metric": metric})
    assert [after[name] for name in DECISIONS] == [before[name] for name in DECISIONS]
    assert after["test"] != before["test"]


def test_a_leak_would_show_there():
    before, after = with_other_test_rows(FIELDS, "threshold-from-test-rows")
    assert after["threshold"] != before["threshold"]


def test_no_fold_holds_a_test_row():
    record = ask("study", **FIELDS)["record"]
    for fold in record["folds"]:
        assert sorted(fold["train"] + fold["test"]) == sorted(record["holdout"]["train"])


def test_the_large_case_is_a_rare_class_in_short_decimals():
    (large,) = (each.input for each in SUITE.operations["study"].examples() if each.part)
    assert (len(large["features"]), len(large["features"][0])) == (4000, 20)
    assert sum(large["targets"]) / 4000 == pytest.approx(0.04, abs=0.005)
    assert max(len(repr(value)) for row in large["features"] for value in row) <= 5
