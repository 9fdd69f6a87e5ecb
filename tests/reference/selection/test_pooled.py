import pytest
from sklearn import metrics
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from reference.operations.core.cross_validate import plain_folds
from reference.operations.selection.problems import labelled, measured
from tests.reference.selection.asking import ask, case, refused


def theirs(estimator, table, folds):
    splits = [(fold["train"], fold["test"]) for fold in folds]
    return cross_val_predict(estimator, table["features"], table["targets"], cv=splits).tolist()


def test_pooled_numbers_are_scikit_learns():
    table, folds = measured(53, 0), plain_folds(53, 5, 1)
    model = {"kind": "linear", "standardize": True}
    output = ask("pooled", **table, folds=folds, model=model, metrics=["rmse"])
    expected = theirs(make_pipeline(StandardScaler(), LinearRegression()), table, folds)
    assert output["predictions"] == pytest.approx(expected, rel=1e-12)
    rmse = metrics.root_mean_squared_error(table["targets"], expected)
    assert output["scores"] == pytest.approx({"rmse": rmse}, rel=1e-12)


def test_pooled_labels_are_scikit_learns():
    table, folds = labelled(303, 0), plain_folds(303, 5, 1)
    model = {"kind": "tree", "max_depth": 2}
    output = ask("pooled", **table, folds=folds, model=model, metrics=["f1"])
    expected = theirs(DecisionTreeClassifier(max_depth=2, random_state=0), table, folds)
    assert output["predictions"] == expected
    f1 = metrics.f1_score(table["targets"], expected, pos_label="yes")
    assert output["scores"] == pytest.approx({"f1": f1}, rel=1e-15)


def test_a_fold_without_positives_lowers_the_mean_but_not_the_pooled_score():
    fields = case("pooled/rare-positives")
    assert ask("pooled", **fields)["scores"]["f1"] == 1
    assert ask("cross_validate", **fields)["mean"]["f1"] == 2 / 3
    assert ask("cross_validate", "pooled-mean", **fields)["mean"]["f1"] == 1
    assert ask("cross_validate", "size-weighted-mean", **fields)["mean"]["f1"] == 7 / 10


def test_a_pooled_auc_needs_both_classes_in_the_table_but_not_in_each_fold():
    fields = {**case("pooled/rare-positives"), "model": {"kind": "logistic"}, "metrics": ["auc"]}
    assert ask("pooled", **fields)["scores"] == {"auc": 1}
    assert refused(ask("cross_validate", **fields))
