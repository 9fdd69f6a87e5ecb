import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.preprocessing import StandardScaler

from tests.reference.selection.asking import ask, case, refused


def assert_as_scikit_learn(features, queries):
    scaler = StandardScaler().fit(features)
    output = ask("standardize", features=features, queries=queries)
    assert_allclose(output["means"], scaler.mean_, rtol=1e-12)
    assert_allclose(output["scales"], scaler.scale_, rtol=1e-12)
    assert_allclose(output["values"], scaler.transform(queries), rtol=1e-9)


def test_columns_of_any_size_are_scaled_as_by_scikit_learn():
    random = np.random.default_rng(0)
    for count in (1, 2, 3, 10, 200):
        table = (random.normal(3, 1, (count + 4, 4)) * [1e-20, 1, 1e3, -1e20]).tolist()
        assert_as_scikit_learn(table[:count], table[count:])


@pytest.mark.parametrize("count", [1, 3, 7, 1000])
def test_a_constant_column_has_scale_one_however_its_mean_rounds(count):
    row = [0.0, 0.1, -0.7, 1 / 3, 1e-30, 1.1e30]
    assert ask("standardize", features=[row] * count, queries=[])["scales"] == [1] * len(row)
    assert StandardScaler().fit([row] * count).scale_.tolist() == [1] * len(row)


def test_the_bound_of_a_constant_column_is_scikit_learns():
    assert_as_scikit_learn(**case("standardize/at-the-bound"))


def test_a_fold_is_standardised_by_its_training_rows():
    fields = case("cross_validate/standardized")
    fold = fields["folds"][0]
    train = [fields["features"][row] for row in fold["train"]]
    by_hand = ask("standardize", features=train, queries=fields["features"])["values"]
    plain = {**fields, "features": by_hand, "folds": [fold], "model": {"kind": "linear"}}
    assert ask("cross_validate", **{**fields, "folds": [fold]}) == ask("cross_validate", **plain)


def test_a_row_outside_the_fold_only_reaches_a_leaking_scaler():
    fields = case("cross_validate/scaler-sees-train-only")
    assert not refused(ask("cross_validate", **fields))
    assert refused(ask("cross_validate", "scaler-fitted-before-split", **fields))
    assert refused(ask("cross_validate", **{**fields, "model": {"kind": "linear"}}))


def test_features_that_overflow_when_scaled_are_refused():
    fields = {**case("cross_validate/standardized-tree"), "features": [[1e308], [1.7e308], [0]]}
    assert refused(ask("cross_validate", **fields))
