import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer, load_wine
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support, roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from tests.reference.asking import answered, ask


def table(x, y):
    return {"features": x.tolist(), "targets": y.tolist(), "positive": 1}


def noisy(seed, count=300, width=4):
    random = np.random.default_rng(seed)
    x = random.normal(size=(count, width))
    return x, (x.sum(axis=1) + random.normal(size=count) > 1.5).astype(int)


def newton(c=1):
    return LogisticRegression(C=c, solver="newton-cholesky", tol=1e-12)


def our_probabilities(x, y, c):
    return ask("logistic", **table(x, y), c=c, queries=x.tolist())["probabilities"]


X, Y = noisy(0)
TABLES = {
    "plain": (X, Y),
    "unscaled": (X * [1e-4, 1, 1e2, 1e4] + [0, 50, -1e3, 1e4], Y),
    "repeated-feature": (X[:, [0, 1, 1]], Y),
    "wider-than-long": (noisy(1, 12, 30)[0], np.arange(12) % 2),
    "separable": (X, (X[:, 0] > 1).astype(int)),
    "breast-cancer": load_breast_cancer(return_X_y=True),
    "wine": (load_wine().data, (load_wine().target == 1).astype(int)),
}


@pytest.mark.parametrize("c", [0.01, 1, 100])
@pytest.mark.parametrize("name", TABLES)
def test_logistic_probabilities_are_scikit_learns(name, c):
    x, y = TABLES[name]
    theirs = newton(c).fit(x, y).predict_proba(x)[:, 1]
    assert our_probabilities(x, y, c) == pytest.approx(theirs, abs=1e-6)


@pytest.mark.parametrize(("scale", "shift"), [(1e-9, 0), (1e12, 0), (100, 1.7e9), (1e-3, 1e3)])
def test_logistic_converges_where_the_raw_system_is_singular(scale, shift):
    """Scaling every feature by s is the same as scaling c by s². A shift changes nothing."""
    theirs = newton().fit(X, Y).predict_proba(X)[:, 1]
    ours = our_probabilities(X * scale + shift, Y, 1 / scale**2)
    assert ours == pytest.approx(theirs, abs=1e-6)


@pytest.mark.parametrize(("max_bins", "count"), [(255, 200), (255, 600), (16, 400), (16, 403)])
def test_boosting_probabilities_are_scikit_learns(max_bins, count):
    x, y = noisy(2, count)
    settings = {"learning_rate": 0.2, "max_bins": max_bins}
    with threadpool_limits(1):
        fitted = HistGradientBoostingClassifier(max_iter=10, max_leaf_nodes=5, **settings).fit(x, y)
        theirs = fitted.predict_proba(x)[:, 1]
    ours = ask("boosting", **table(x, y), queries=x.tolist(), rounds=10, max_leaves=5, **settings)
    assert ours["probabilities"] == pytest.approx(theirs, abs=1e-6)


def test_auc_by_fold_and_pooled_is_scikit_learns():
    x, y = TABLES["unscaled"]
    folds = ask("stratified_kfold", labels=y.tolist(), splits=4, seed=1)["folds"]
    model = {"kind": "logistic", "standardize": True}
    fields = {**table(x, y), "folds": folds, "model": model, "metrics": ["auc"]}
    pipeline = make_pipeline(StandardScaler(), newton())
    cv = [(fold["train"], fold["test"]) for fold in folds]
    by_fold = cross_val_score(pipeline, x, y, cv=cv, scoring="roc_auc")
    assert ask("cross_validate", **fields)["scores"]["auc"] == pytest.approx(by_fold, abs=1e-12)
    out_of_fold = cross_val_predict(pipeline, x, y, cv=cv, method="predict_proba")[:, 1]
    assert ask("pooled", **fields)["scores"]["auc"] == pytest.approx(roc_auc_score(y, out_of_fold))


@pytest.mark.filterwarnings("ignore:The least populated class")
@pytest.mark.parametrize("seed", range(10))
def test_unshuffled_stratified_folds_are_scikit_learns(seed):
    labels = np.random.default_rng(seed).choice(4, 30 + seed, p=[0.1, 0.5, 0.3, 0.1])
    splits = 2 + seed % 5
    folds = StratifiedKFold(splits).split(labels, labels)
    theirs = [{"train": train.tolist(), "test": test.tolist()} for train, test in folds]
    ours = ask("stratified_kfold", labels=labels.tolist(), splits=splits, seed=None)
    assert ours["folds"] == theirs


def test_the_sweep_is_scikit_learns_scores_at_each_threshold():
    for fields, output in answered("sweep", 25):
        for i, threshold in enumerate(fields["thresholds"]):
            called = np.array(fields["scores"]) >= threshold
            theirs = precision_recall_fscore_support(
                fields["positives"], called, average="binary", zero_division=0
            )
            assert [values[i] for values in output.values()] == pytest.approx(theirs[:3])


def test_percentiles_are_numpys_but_for_the_named_rounding():
    for fields, output in answered("percentile", 200):
        theirs = np.percentile(fields["values"], fields["percents"]).tolist()
        assert ask("percentile", "interpolation-from-nearer-end", **fields)["values"] == theirs
        size = max(map(abs, fields["values"]))
        assert output["values"] == pytest.approx(theirs, abs=1e-15 * size)


def test_dummies_are_scikit_learns():
    def ours(strategy, count):
        return ask("dummy", strategy=strategy, targets=Y.tolist(), count=count, seed=0)[
            "predictions"
        ]

    assert ours("most_frequent", 2) == DummyClassifier().fit(X, Y).predict(X[:2]).tolist()
    assert ours("mean", 2) == pytest.approx(DummyRegressor().fit(X, Y).predict(X[:2]))
    assert np.mean(ours("stratified", 20_000)) == pytest.approx(Y.mean(), abs=0.01)


def test_scikit_learn_calls_a_half_negative():
    x, y = np.ones((2, 1)), np.array([0, 1])
    assert LogisticRegression().fit(x, y).predict(x).tolist() == [0, 0]
    folds = [{"train": [0, 1], "test": [0, 1]}]
    fields = {**table(x, y), "folds": folds, "model": {"kind": "logistic"}, "metrics": ["recall"]}
    assert ask("cross_validate", **fields)["mean"] == {"recall": 1}
    assert ask("cross_validate", "half-is-negative", **fields)["mean"] == {"recall": 0}
