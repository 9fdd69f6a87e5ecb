import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris
from sklearn.decomposition import PCA

from conformance.comparison import Tolerance
from conformance.comparison.pair import Terms, judge_alone
from conformance.formats import Document
from conformance.reports.observations import observations
from conformance.values.objects import as_json

RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(6, 4)) * [1, 10, 100, 1000]
V = X[:, 0]


def judged(expected, actual, *fields, **tolerance):
    values = (Document(as_json(each)) for each in (expected, actual))
    return judge_alone("a", *values, Terms(Tolerance.of(**tolerance), fields))


def said(*values, **terms):
    return " ".join(observations([judged(*values, **terms)]))


def printed(values, form):
    return np.vectorize(lambda value: float(format(value, form)))(values)


def records(matrix):
    return [dict(zip("abcd", row, strict=True)) | {"name": "x"} for row in matrix]


FITS = [
    (X, printed(X, ".4f"), "actual numbers are the expected ones printed to 4 decimal places"),
    (printed(X, ".6g"), X, "expected numbers are the actual ones printed to 6 significant digits"),
    (X, printed(X, ".15g"), "15 significant digits"),
    (
        np.sqrt(range(2, 20)),
        printed(np.sqrt(range(2, 20)), ".15g"),
        "printed to 15 significant digits",
    ),
    ([0.78125, 0.123456789], [0.7813, 0.1235], "4 decimal places"),
    (X, X.astype("f4"), "rounded to float32"),
    (X, X.astype("f4").astype(str).astype(float), "rounded to float32"),
    (X * X / 3, X.astype("f4") ** 2 / 3, "all float32"),
    (X, -X, "the numbers are negated"),
    (X, X * np.c_[[1, -1, 1, 1, -1, 1]], "rows [1] and [4] are negated, as"),
    (X, np.nextafter(X * [1, 1, -1, 1], 0), "column [2] is negated, but for rounding"),
    (records(X), records(X * [1, -1, 1, 1]), "column b is negated"),
    (X.var(0), X.var(0, ddof=1), "1.2 times the expected ones, which is n/(n-1) for n = 6"),
    (X.std(0, ddof=1), X.std(0), "the root of (n-1)/n for n = 6"),
    (V, V * 100, "100 times"),
    ([[4, 0, 2], [1, 3]], [[5, 1, 3], [2, 4]], "every integer is 1 too high"),
    (V, [0.0, *V[:-1]], "shifted, one place later"),
    ([0, 0, 1], [1, 1, 0], "relabelled: 0 -> 1 and 1 -> 0"),
    (V, np.sort(V), "reordered"),
    (records(X), records(X[::-1]), "reordered"),
    (X, X.T, "transposed"),
    ([[13, 2], [40, 1145]], [[13, 40], [2, 1145]], "transposed"),
]


@pytest.mark.parametrize(("expected", "actual", "words"), FITS, ids=[fit[2] for fit in FITS])
def test_a_pattern_is_named_and_accounts_for_every_mismatch(expected, actual, words):
    result = judged(expected, actual)
    assert words in said(expected, actual)
    assert [pattern.values for pattern in result.patterns] == [result.differing]


@pytest.mark.parametrize(
    "actual",
    [printed(V, ".4f"), V.astype("f4").astype(float), -V, V * 1.2, np.roll(V, 1), np.sort(V)],
)
def test_one_value_that_does_not_fit_refutes_a_pattern(actual):
    assert judged(V, actual).patterns
    for odd in 0.4321, "text", None:
        assert not judged(V, [*actual[:3], odd, *actual[4:]]).patterns
    assert not judged([*V, np.e], [*actual, np.e]).patterns or set(actual) == set(V)


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (0.30000000000000004, 0.3),
        (0.52, 0.5),
        (12341, 12340),
        (2.0, 2.5),
        (5 / 7, 6 / 7),
        (np.pi, np.e),
        (1.7976931348623157e308, 1e308),
        ([1, 2], [2, 1]),
        ([3, 3, 3], [4, 4, 4]),
        ([0, 1, 2], [5, 9, 7]),
        ([0, 0, 1, 1], [0, 0, 0, 0]),
        ([0, 1, 0, 1, 1], [1, 0, 0, 1, 1]),
        ([179, 179, 179, 179, 178], [180, 180, 180, 180, 174]),
        ([1, 1, 0], [True, True, False]),
        (["cat", "dog", "cat", "dog", "dog"], ["dog", "cat", "cat", "dog", "dog"]),
        (["cat", "dog", "dog", "cat", "cat"], ["cat", "cat", "dog", "dog", "cat"]),
        ([0.97916, 0.02127] * 3, [0.02127, 0.97916, *[0.97916, 0.02127] * 2]),
    ],
)
def test_what_could_fit_by_chance_is_not_named(expected, actual):
    result = judged(expected, actual)
    assert (bool(result.differing), result.patterns) == (True, ())


def test_noise_and_random_errors_get_no_pattern():
    generator = np.random.default_rng(1)
    for _ in range(150):
        values = generator.normal(size=generator.integers(1, 6, 2))
        labels = generator.integers(0, 3, 30)
        chosen = generator.random(values.shape) < 0.5
        for expected, actual in (
            (values, values + np.spacing(values) * generator.integers(-4, 5, values.shape)),
            (values, values + chosen * generator.normal(size=values.shape) * 1e-5),
            (labels, np.where(generator.random(30) < 0.1, generator.integers(0, 3, 30), labels)),
        ):
            assert not judged(expected, actual).patterns


def test_k_means_with_another_seed_is_the_same_groups():
    points = np.random.default_rng(0).normal(size=(60, 2)) + np.repeat(
        [[0, 0], [20, 0], [0, 20]], 20, axis=0
    )
    one, *others = (KMeans(3, random_state=seed).fit_predict(points) for seed in range(12))
    other = next(each for each in others if (each != one).any())
    assert "Pattern in labels: the same groups" in said({"labels": one}, {"labels": other})


def test_scores_of_two_pca_solvers_are_negated_columns_though_some_lie_near_zero():
    points = load_iris().data
    one = PCA(svd_solver="full").fit_transform(points)
    other = PCA(svd_solver="covariance_eigh").fit_transform(points) * [1, -1, -1, 1]
    assert "columns [1] and [2] are negated, but for rounding" in said(one, other)
    other[100, 2] += 1e-9
    assert "columns" not in said(one, other)


def test_a_large_number_is_no_excuse_for_a_wrong_one_beside_it():
    one, other = {"a": 1.234e15, "b": 0.5}, {"a": -1.234e15, "b": 0.7}
    assert [each.path for each in judged(one, other).patterns] == ["a"]
    assert [each.path for each in judged([one], [other]).patterns] == ["[*].a"]


def test_each_part_has_its_own_pattern_and_claims_only_its_own_values():
    result = judged({"a": V, "b": V, "c": 1}, {"a": -V, "b": printed(V, ".3f"), "c": 2})
    found = [(each.path, each.kind, each.values) for each in result.patterns]
    assert (found, result.differing) == ([("a", "negated", 6), ("b", "places", 6)], 13)


def test_what_is_not_compared_neither_spoils_a_pattern_nor_is_claimed():
    one, other = records(X), records(np.c_[X[::-1, :3], X[:, 3] + 1])
    assert "Pattern: the same items, reordered" in said(one, other, ignore="[*].d")
    assert [each.path for each in judged({"a": V, "b": V}, {"a": -V, "b": -V}, "b").patterns] == [
        "b"
    ]


def test_a_field_in_lists_of_unequal_lengths_has_no_pattern():
    assert judged([0, 0, 1], [1, 1], "[0]").patterns == ()
