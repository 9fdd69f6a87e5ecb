import numpy as np
import pytest
from sklearn import metrics
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_validate
from sklearn.tree import DecisionTreeClassifier

from tests.reference.asking import answered, ask


def close(expected):
    return pytest.approx(expected, rel=1e-9, abs=1e-12)


def test_classification_scores():
    for fields, output in answered("classification", 60):
        actual, predicted = ([repr(x) for x in fields[key]] for key in ("actual", "predicted"))
        binary = [[x == repr(fields["positive"]) for x in side] for side in (actual, predicted)]
        counts = metrics.confusion_matrix(*binary, labels=[False, True]).ravel().tolist()
        shares = metrics.precision_recall_fscore_support(*binary, average="binary", zero_division=0)
        assert [output[key] for key in ("tn", "fp", "fn", "tp")] == counts
        assert [output[key] for key in ("precision", "recall", "f1")] == close(shares[:3])
        assert output["accuracy"] == metrics.accuracy_score(actual, predicted)


def test_regression_scores():
    for fields, output in answered("regression", 100):
        pair = fields["actual"], fields["predicted"]
        assert output["mse"] == close(metrics.mean_squared_error(*pair))
        assert output["rmse"] == close(metrics.root_mean_squared_error(*pair))
        assert output["mae"] == close(metrics.mean_absolute_error(*pair))


def test_roc_points_and_area():
    for fields, output in answered("roc", 100):
        pair = fields["positives"], fields["scores"]
        fpr, tpr, thresholds = metrics.roc_curve(*pair, drop_intermediate=False)
        assert [point["fpr"] for point in output["points"]] == fpr.tolist()
        assert [point["tpr"] for point in output["points"]] == tpr.tolist()
        assert [point["threshold"] for point in output["points"]] == [None, *thresholds[1:]]
        assert output["auc"] == close(metrics.roc_auc_score(*pair))


@pytest.mark.parametrize("count", [2, 7, 18, 100, 891])
def test_unshuffled_folds(count):
    for splits in range(2, min(count, 12) + 1):
        theirs = KFold(splits).split(range(count))
        folds = [{"train": train.tolist(), "test": test.tolist()} for train, test in theirs]
        assert ask("kfold", count=count, splits=splits, seed=None) == {"folds": folds}


def table(seed, count=300):
    """Features that float32 holds exactly, with a signal in the numbers and in the labels."""
    random = np.random.default_rng(seed)
    features = random.normal(size=(count, 4)).astype(np.float32).astype(float)
    numbers = features @ [1.0, -2.0, 0.5, 0.0] + 3 + random.normal(size=count)
    return features, numbers, np.digitize(numbers, [2, 4])


@pytest.mark.parametrize("seed", range(5))
def test_linear_regression(seed):
    features, targets, _ = table(seed)
    theirs = LinearRegression().fit(features, targets)
    rows = features.tolist()
    ours = ask("linear", features=rows, targets=targets.tolist(), queries=rows[:9])
    assert ours["model"]["intercept"] == close(theirs.intercept_)
    assert ours["model"]["coefficients"] == close(theirs.coef_)
    assert ours["predictions"] == close(theirs.predict(features[:9]))


def splits_of(node):
    if "label" not in node:
        yield node["feature"], node["threshold"]
        yield from splits_of(node["left"])
        yield from splits_of(node["right"])


@pytest.mark.parametrize("seed", range(8))
def test_trees_without_ties(seed):
    features, _, targets = table(seed, 2000)
    queries = table(seed + 100)[0]
    theirs = DecisionTreeClassifier(max_depth=3, random_state=0).fit(features, targets)
    fields = {"features": features.tolist(), "targets": targets.tolist(), "max_depth": 3}
    ours = ask("tree", **fields, queries=queries.tolist())
    nodes = zip(theirs.tree_.feature, theirs.tree_.threshold, strict=True)
    assert list(splits_of(ours["model"])) == [node for node in nodes if node[0] >= 0]
    assert ours["predictions"] == theirs.predict(queries).tolist()


def test_cross_validation():
    features, numbers, classes = table(0, 891)
    folds = ask("kfold", count=891, splits=5, seed=0)["folds"]
    stump = {"kind": "tree", "max_depth": 2}, DecisionTreeClassifier(max_depth=2, random_state=0)
    line = {"kind": "linear"}, LinearRegression()
    for (model, estimator), targets, positive, scoring in (
        (stump, (classes == 2) * 1, 1, {name: name for name in ("accuracy", "recall", "f1")}),
        (line, numbers, None, {"rmse": "neg_root_mean_squared_error"}),
    ):
        cv = [(fold["train"], fold["test"]) for fold in folds]
        theirs = cross_validate(estimator, features, targets, cv=cv, scoring=scoring)
        data = {"features": features.tolist(), "targets": targets.tolist(), "positive": positive}
        ours = ask("cross_validate", **data, folds=folds, model=model, metrics=list(scoring))
        for metric in scoring:
            assert ours["scores"][metric] == close(abs(theirs[f"test_{metric}"]))
            assert ours["mean"][metric] == close(abs(theirs[f"test_{metric}"]).mean())
