"""The operations mean what scikit-learn's and numpy's do."""

import numpy as np
import pytest
from scipy import special, stats
from sklearn import cluster, decomposition, impute, linear_model, metrics, preprocessing
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.class_weight import compute_sample_weight

from tests.reference.asking import ask

pytestmark = pytest.mark.parametrize("seed", range(3))


def table(seed, rows=30, width=3):
    return np.random.default_rng(seed).normal(2, 3, (rows, width))


def classes(x):
    return np.digitize(x[:, 0] + x[:, 1] + 2 * np.sin(9 * x[:, 2]), [3, 7])


def asked(op, **fields):
    return ask(op, **{name: np.asarray(value).tolist() for name, value in fields.items()})


def close(ours, theirs, within=1e-11):
    np.testing.assert_allclose(ours, theirs, rtol=within, atol=within)


def test_split_has_the_sizes_of_train_test_split(seed):
    for ratio in (0.07, 0.28, 0.5):
        got = asked("split", count=100 - seed, ratio=ratio, seed=seed)
        train, test = train_test_split(range(100 - seed), test_size=ratio)
        assert (len(got["train"]), len(got["test"])) == (len(train), len(test))
        assert sorted(got["train"] + got["test"]) == list(range(100 - seed))


def test_impute_mean_is_simple_imputer(seed):
    x = np.where(table(seed + 9) > 4, np.nan, table(seed))
    cells = np.where(np.isnan(x), None, x)
    got = asked("impute_mean", features=cells[:20], queries=cells[20:])
    close(got["values"], impute.SimpleImputer().fit(x[:20]).transform(x[20:]))


def test_group_median_is_numpys_median(seed):
    x, groups = table(seed)[:, 0], classes(table(seed)).astype(str)
    got = asked("group_median", values=x, groups=groups[:, None], queries=[["0"], ["1"], ["new"]])
    assert got["fills"] == [np.median(x[groups == "0"]), np.median(x[groups == "1"]), np.median(x)]


def test_mode_and_dummies_are_the_imputers_and_the_encoders(seed):
    words = np.random.default_rng(seed).choice(["9", "10", "a", "B"], (6, 1)).astype(object)
    imputer = impute.SimpleImputer(strategy="most_frequent").fit(words)
    assert asked("mode", values=words[:, 0]) == {"value": imputer.statistics_[0]}
    encoded = preprocessing.OneHotEncoder(drop="first").fit_transform(words).toarray()
    assert asked("dummies", values=words[:, 0], queries=words[:, 0])["values"] == encoded.tolist()


def test_scale_is_standard_scaler(seed):
    x = table(seed)
    got = asked("scale", features=x[:20], queries=x[20:])
    close(got["values"], preprocessing.StandardScaler().fit(x[:20]).transform(x[20:]))


def test_polynomial_is_polynomial_features(seed):
    x, theirs = table(seed), preprocessing.PolynomialFeatures(include_bias=False)
    got = asked("polynomial", names=[*"cab"], features=x)
    assert got["values"] == theirs.fit_transform(x).tolist()
    assert got["names"] == theirs.get_feature_names_out([*"cab"]).tolist()


def test_quantiles_and_outliers_are_numpys_and_scipys(seed):
    x = table(seed)
    for q in (0, 0.25, 0.61, 1):
        close(asked("quantile", values=x[:, 0], q=q)["value"], np.quantile(x[:, 0], q))
    a, b = np.quantile(x[:, 0], [0.25, 0.75])
    far = np.abs(x[:, 0] - (a + b) / 2) > b - a
    assert asked("iqr_outliers", values=x[:, 0], k=0.5)["outliers"] == far.tolist()
    near = (np.abs(stats.zscore(x, ddof=1)) <= 1.5).all(axis=1)
    assert asked("z_outliers", features=x, threshold=1.5)["kept"] == np.flatnonzero(near).tolist()


def test_r2_is_r2_score(seed):
    actual, predicted, _ = table(seed).T
    close(
        asked("r2", actual=actual, predicted=predicted)["r2"], metrics.r2_score(actual, predicted)
    )


def test_weighted_tree_is_a_balanced_decision_tree(seed):
    x, y = table(seed, 60), classes(table(seed, 60))
    theirs = DecisionTreeClassifier(max_depth=2, class_weight="balanced", random_state=0).fit(x, y)
    got = asked(
        "weighted_tree", features=x, targets=y, class_weight="balanced", max_depth=2, queries=x
    )
    close(got["weights"], compute_sample_weight("balanced", y))
    close(got["model"]["threshold"], theirs.tree_.threshold[0], 1e-6)
    assert got["predictions"] == theirs.predict(x).tolist()


def test_a_forest_is_decision_trees_on_its_rows_and_columns(seed):
    x, y = table(seed, 90), classes(table(seed, 90))
    settings = {"trees": 3, "max_features": 2, "max_depth": 2, "seed": seed}
    got = asked("forest", features=x, targets=y, queries=x, **settings)
    importances, votes, untied = np.zeros(3), [], np.full(90, True)
    for member in got["trees"]:
        rows, columns = member["rows"], member["columns"]
        theirs = DecisionTreeClassifier(max_depth=2, random_state=0)
        theirs.fit(x[rows][:, columns], y[rows])
        close(member["importances"], theirs.feature_importances_)
        importances[columns] += theirs.feature_importances_ / 3
        votes.append(theirs.predict(x[:, columns]))
        *_, second, first = np.sort(theirs.predict_proba(x[:, columns])).T
        untied &= second < first  # scikit-learn gives a tied leaf the least label.
    close(got["importances"], importances)
    majority = np.where(votes[1] == votes[2], votes[1], votes[0])
    assert untied.sum() > 45
    assert np.array(got["predictions"])[untied].tolist() == majority[untied].tolist()


def test_softmax_and_cross_entropy_are_scipys_and_log_loss(seed):
    z, y = table(seed) / 3, classes(table(seed))
    close(asked("softmax", scores=z[:, 0])["probabilities"], special.softmax(z[:, 0]))
    p = special.softmax(z, axis=1)
    close(asked("cross_entropy", probabilities=p, targets=y)["loss"], metrics.log_loss(y, p), 1e-9)


def test_softmax_regression_descends_to_an_unpenalised_logistic_regression(seed):
    x, y = np.linspace(-1.5, 1.5, 12)[:, None] + table(seed, 12, 1) / 20, np.array([*"cab"] * 4)
    got = asked("softmax_regression", features=x, targets=y, rate=2, epochs=80, queries=x)
    theirs = linear_model.LogisticRegression(C=1e12, tol=1e-10).fit(x, y)
    close(got["weights"], theirs.coef_.T, 1e-5)
    close(got["bias"], theirs.intercept_, 1e-5)
    assert got["predictions"] == theirs.predict(x).tolist()


@pytest.mark.parametrize(
    ("op", "theirs"),
    [("ridge", linear_model.Ridge(45)), ("lasso", linear_model.Lasso(45 / 30, tol=1e-14))],
)
def test_ridge_and_lasso_are_scikit_learns(seed, op, theirs):
    x = table(seed)
    y = x @ [1.5, -2, 0] + table(seed + 9)[:, 0]
    got = asked(op, features=x, targets=y, alpha=45, queries=x[:3])
    close(got["model"]["coefficients"], theirs.fit(x, y).coef_, 1e-9)
    close(got["predictions"], theirs.predict(x[:3]), 1e-9)


def test_eigen_is_eigh_up_to_signs(seed):
    matrix = table(seed, 5, 5) + table(seed, 5, 5).T
    got, (values, vectors) = asked("eigen", matrix=matrix), np.linalg.eigh(matrix)
    close(got["values"], values[::-1])
    close(np.abs(got["vectors"] @ vectors[:, ::-1]), np.eye(5))


def test_pca_is_scikit_learns_with_its_signs(seed):
    x = table(seed, width=4)
    got, theirs = asked("pca", features=x, components=2, queries=x[:3]), decomposition.PCA(2).fit(x)
    close(got["components"], theirs.components_)
    close(got["variances"], theirs.explained_variance_)
    close(got["ratios"], theirs.explained_variance_ratio_)
    close(got["values"], theirs.transform(x[:3]))


def lloyd(x, centers):
    return cluster.KMeans(len(centers), init=centers, n_init=1, tol=0).fit(x)


def test_kmeans_is_lloyds(seed):
    x = table(seed)
    got, theirs = asked("kmeans", points=x, centers=x[:3], max_iterations=300), lloyd(x, x[:3])
    assert got["labels"] == theirs.labels_.tolist()
    close(got["centers"], theirs.cluster_centers_)
    close(got["sse"], theirs.inertia_)


def test_restarts_keep_the_least_inertia(seed):
    x = table(seed)
    starts = (x[asked("shuffle", count=30, seed=seed + i)["order"][:3]] for i in range(3))
    got = asked("kmeans_restarts", points=x, k=3, seed=seed, restarts=3)
    close(got["sse"], min(lloyd(x, each).inertia_ for each in starts))
