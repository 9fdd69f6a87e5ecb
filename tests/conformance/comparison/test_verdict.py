import math
import random
import subprocess
import sys

import pytest

from conformance.comparison import Tolerance, compare, count_differences, same
from conformance.limits import LISTED_MISMATCHES, MAX_DEPTH
from conformance.values import Absent, format_path
from tests.conformance.comparison import oracle


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (1, 1.0),
        (0.0, -0.0),
        (10**23, 1e23),
        (1e23, 99999999999999990000000),
        (2.0**53, 2**53 + 1),
        (10**400, 10**400),
        ([True, 1], [True, 1.0]),
        ({"a": 1, "b": []}, {"b": [], "a": 1}),
        (math.nan, float("nan")),
        (math.nan, "NaN"),
        (math.inf, "+inf"),
        (-math.inf, "-Infinity"),
    ],
)
def test_spellings_of_one_value_agree(expected, actual):
    assert same(expected, actual)
    assert compare([{"v": expected}], [{"v": actual}]).differing == 0


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (True, 1),
        (0.0, False),
        (1, "1"),
        (None, 0),
        ([], {}),
        ([[1]], [1]),
        (2**53, 2**53 + 1),
        (2**64, 2**64 + 1),
        (10**400, math.inf),
        (math.nan, None),
        (math.inf, -math.inf),
        (math.inf, "NaN"),
        ("NaN", math.nan),
        ({"a": None}, {}),
        ({}, {"a": None}),
        (0.0, 5e-324),
    ],
)
def test_lookalikes_differ(expected, actual):
    assert not same(expected, actual)
    assert compare([{"v": expected}], [{"v": actual}]).differing == 1


def test_every_pair_of_hard_scalars_gets_the_oracles_verdict():
    for expected in oracle.SCALARS:
        for actual in oracle.SCALARS:
            wanted = len(list(oracle.differing(expected, actual)))
            for beside in [], [0.5], ["text"], [True], [[]]:
                found = compare([expected, *beside], [actual, *beside])
                assert found.differing == wanted, (expected, actual, beside)


@pytest.mark.parametrize("seed", range(4))
def test_random_values_get_the_oracles_mismatches_in_its_order(seed):
    generator = random.Random(seed)
    verdicts = set()
    for _ in range(600):
        expected = oracle.any_value(generator)
        actual = oracle.disturbed(generator, expected, generator.choice([0, 0.02, 0.2]))
        wanted = [
            (format_path(path), repr(one), repr(other), oracle.ulps(one, other))
            for path, one, other in oracle.differing(expected, actual)
        ]
        found = compare(expected, actual)
        listed = [(m.path, repr(m.expected), repr(m.actual), m.ulps) for m in found.mismatches]
        assert (listed, found.differing) == (wanted, len(wanted))
        assert count_differences(expected, actual) == len(wanted)
        assert same(expected, actual) == (not wanted)
        verdicts.add(not wanted)
    assert verdicts == {True, False}


@pytest.mark.parametrize("exact_integers", [True, False])
def test_a_tolerance_passes_exactly_the_numbers_within_it(exact_integers):
    generator = random.Random(5)
    tolerated = 0
    for _ in range(1000):
        expected = oracle.any_value(generator)
        actual = oracle.disturbed(generator, expected, 0.2)
        bound = generator.choice([0, 1, 2**62])
        places = list(oracle.differing(expected, actual))
        wanted = [
            format_path(path)
            for path, one, other in places
            if (oracle.ulps(one, other) or math.inf) > bound
            or (exact_integers and type(one) is int)
        ]
        found = compare(expected, actual, Tolerance(bound), exact_integers=exact_integers)
        assert [mismatch.path for mismatch in found.mismatches] == wanted
        assert (found.differing, found.tolerated) == (len(wanted), len(places) - len(wanted))
        tolerated += found.tolerated
    assert tolerated > 100


def test_distances_are_in_ulp_and_relative_to_the_expected_number():
    [mismatch] = compare({"x": [4.0]}, {"x": [5.0]}).mismatches
    assert (mismatch.path, mismatch.ulps, mismatch.relative) == ("x[0]", 2**50, 0.25)
    [across_zero] = compare(-5e-324, 5e-324).mismatches
    assert (across_zero.path, across_zero.ulps) == ("", 2)
    assert compare(0.0, 1.0).mismatches[0].relative is None


def test_a_long_list_of_mismatches_is_cut_but_keeps_the_count_and_the_worst():
    expected = {"rows": [[1.0] * 10] * 500, "last": "a"}
    rows = [[1 + 2**-52] * 10 for _ in range(500)]
    rows[400][3] = 1 + 60 * 2**-52
    found = compare(expected, {"rows": rows, "last": "b"})
    assert found.differing == 5001
    assert len(found.mismatches) == LISTED_MISMATCHES
    assert found.mismatches[0].path == "rows[0][0]"
    assert (found.mismatches[-1].path, found.mismatches[-1].ulps) == ("rows[400][3]", 60)


def test_fields_narrow_the_comparison_and_count_no_value_twice():
    expected = {"mean": {"a": 1.0, "b": 2.0}, "scores": [1.0]}
    actual = {"mean": {"a": 1.5, "b": 2.0}, "other": 1}
    found = compare(expected, actual, fields=[("mean", "a"), ("mean",), ("mean",), ("nowhere",)])
    assert ([m.path for m in found.mismatches], found.differing) == (["mean.a"], 1)


@pytest.mark.parametrize("actual", [{}, None, [1.0], {"mean": 3}])
def test_a_field_that_the_port_lacks_differs(actual):
    [mismatch] = compare({"mean": {"a": 1.0}}, actual, fields=[("mean", "a")]).mismatches
    assert mismatch.actual is Absent.ABSENT


def test_the_deepest_allowed_value_is_compared():
    expected, actual = 1, True
    for _ in range(MAX_DEPTH):
        expected, actual = [expected], [actual]
    assert compare(expected, actual).mismatches[0].path == "[0]" * MAX_DEPTH


def test_only_a_difference_of_shape_loads_deepdiff_or_numpy():
    program = """
import sys
from conformance.comparison import compare
compare({"a": [1, 0.5, "x"]}, {"a": [1.0, 0.25, "y"]})
assert not {"deepdiff", "numpy"} & set(sys.modules)
compare([1], [1, 2])
assert "deepdiff" in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
