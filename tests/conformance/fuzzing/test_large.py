import pytest

from conformance.fuzzing.large import LARGE, large_case, repeated
from conformance.fuzzing.shrinking.parts import opened, scalars
from reference import SUITE

ITERATING = {
    *("eigen", "forest", "kmeans", "kmeans_restarts", "lasso", "pca", "softmax_regression"),
    "weighted_tree",
}
"""In plain Python, these admit only small inputs."""


@pytest.mark.parametrize("op", SUITE.operations)
def test_every_operation_with_rows_or_a_count_has_inputs_of_the_size_asked_for(op):
    operation = SUITE.operations[op]
    case = large_case(operation, 0, 9, 5000)
    # One number; and a square table, whose rows can't be repeated.
    if op in ("fixed", "solve", *ITERATING):
        assert case is None
    else:
        assert (
            3000 < len(scalars([opened(operation.input_schema, case.input), case.expected])) < 7000
        )
        assert case == large_case(operation, 0, 9, 5000)


@pytest.mark.parametrize("seed", range(8))
def test_a_large_roc_has_more_pairs_in_order_than_int32_holds(seed):
    case = large_case(SUITE.operations["roc"], seed, LARGE.first, LARGE.values)
    positives = sum(case.input["positives"])
    assert positives * (len(case.input["positives"]) - positives) * case.expected["auc"] > 46_341**2


def test_row_numbers_follow_their_repeated_rows():
    fields = {"features": [[1.0], [2.0]], "targets": [3, 4], "folds": [{"train": [1], "test": [0]}]}
    assert repeated(SUITE.operations["cross_validate"].input_schema, fields, 2) == {
        "features": [[1.0], [1.0], [2.0], [2.0]],
        "targets": [3, 3, 4, 4],
        "folds": [{"train": [2, 3], "test": [0, 1]}],
    }
