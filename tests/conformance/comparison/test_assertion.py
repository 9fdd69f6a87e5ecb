import enum
import math
from collections import OrderedDict, namedtuple
from copy import deepcopy
from dataclasses import dataclass
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from conformance import ConformanceError, assert_agree


@dataclass
class Score:
    mean: float


class Label(enum.StrEnum):
    YES = "yes"


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ([[1, 0.5]], np.array([[1.0, 0.5]])),
        ({"a": [0.5, 3, True, "x"]}, {"a": (np.float32(0.5), np.int8(3), np.True_, np.str_("x"))}),
        (0.1, np.array(0.1)),
        (2**64 - 1, np.uint64(2**64 - 1)),
        (np.array([math.nan, math.inf]), [math.nan, math.inf]),
        ({"mean": 0.5}, Score(np.float64(0.5))),
        ({"yes": ["yes", [0, 1]]}, OrderedDict({Label.YES: [Label.YES, range(2)]})),
    ],
)
def test_python_and_numpy_values_are_compared_as_the_json_they_stand_for(expected, actual):
    assert_agree(expected, actual)
    with pytest.raises(AssertionError):
        assert_agree(expected, [actual])


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (np.array([1, 0]), np.array([True, False])),
        (0.1, np.float32(0.1)),
        (np.zeros((2, 1)), np.zeros(2)),
        (np.array([2**53]), np.array([2**53 + 1])),
    ],
)
def test_nothing_is_cast_or_broadcast_into_agreement(expected, actual):
    with pytest.raises(AssertionError):
        assert_agree(expected, actual)


def test_the_message_has_the_path_both_values_and_the_distance():
    with pytest.raises(AssertionError, match=r"(?s)rmse\[1\].*0\.3\n.*0\.30000000000000004 +1 ULP"):
        assert_agree({"rmse": [1.0, 0.3]}, {"rmse": np.array([1, 0.1 + 0.2])})


@pytest.mark.parametrize("option", [{"max_ulps": 1}, {"rtol": 1e-15}, {"atol": 1e-16}])
def test_a_tolerance_lets_the_last_digit_go_and_no_more(option):
    assert_agree(0.3, 0.1 + 0.2, **option)
    with pytest.raises(AssertionError):
        assert_agree(0.3, 0.3000001, **option)


def test_fields_narrow_the_comparison_and_must_exist():
    assert_agree({"mean": 1, "b": 2}, {"mean": 1}, fields=["mean"])
    with pytest.raises(ConformanceError, match="no field maen"):
        assert_agree({"mean": 1}, {"mean": 2}, fields=["maen"])


@pytest.mark.parametrize("value", [{1}, b"x", {1.5: 2}, np.clongdouble(1)])
def test_a_value_that_json_cannot_hold_is_refused_with_its_place(value):
    with pytest.raises(TypeError, match=r"^a\[0\]"):
        assert_agree({"a": [value]}, {"a": [value]})


def test_a_value_that_holds_itself_is_refused():
    loop = []
    loop.append(loop)
    with pytest.raises(ConformanceError, match="holds itself"):
        assert_agree(loop, loop)


Scores = namedtuple("Scores", "rmse mae")
Swapped = namedtuple("Swapped", "mae rmse")


def records(*names):
    return np.array([(1.0, 2.0)], dtype=[(name, float) for name in names])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (Scores(1, 2), Swapped(1, 2)),
        (Scores(Scores(1, 2), 3), [Swapped(1, 2), 3]),
        (records("a", "b"), records("b", "a")),
        (records("a", "b")[0], records("b", "a")[0]),
        (records("a", "b")[:0], records("a", "c")[:0]),
        (records("a", "b").view(np.recarray), [{"b": 1, "a": 2}]),
        (pd.Series([1, 2], ["a", "b"]), pd.Series([1, 2], ["b", "a"])),
        (pd.Series([1, 2]), pd.Series([1, 2], [1, 0])),
        (pd.Series([1], [1]), pd.Series([1], ["1"])),
        (pd.Series([1], name="rmse"), pd.Series([1], name="mae")),
        (pd.Series([1]).rename_axis("fold"), pd.Series([1]).rename_axis("row")),
        (pd.Series({("a", 1): 1}), pd.Series({("a", 2): 1})),
        (pd.Index([1], name="fold"), pd.Index([1], name="row")),
        (pd.DataFrame({"a": [1], "b": [2]}), pd.DataFrame({"b": [1], "a": [2]})),
        (pd.DataFrame({"a": [1, 2]}), pd.DataFrame({"a": [1, 2]}, [1, 0])),
        (pd.DataFrame({"a": [2**53 + 1], "b": [0.5]}), [[2**53, 0.5]]),
        (np.ma.array([1, 2], mask=[0, 1]), np.ma.array([1, 3], mask=[0, 1])),
        (np.ma.array([1, 2], mask=[0, 1]), np.ma.array([1, 2], mask=[1, 0])),
        (np.ma.array([1, 2], mask=[0, 1]), [1, 2]),
        (np.ma.array([1, 2], mask=[0, 1]), [1, None]),
        (np.ma.array(records("a", "b"), mask=[(0, 1)]), np.ma.array(records("a", "b"))),
        (np.ma.masked, 0.0),
    ],
)
def test_values_whose_labels_or_hidden_parts_differ_do_not_agree(one, other):
    for expected, actual in (one, other), (other, one):
        assert_agree(expected, deepcopy(expected))
        with pytest.raises(AssertionError):
            assert_agree(expected, actual)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (Scores(1, 2), Swapped(2, 1)),
        (Scores(1, 2), {"mae": 2, "rmse": 1}),
        (Scores(1, 2), (1, 2)),
        (records("a", "b"), [[1, 2]]),
        (records("a", "b"), [{"b": 2, "a": 1}]),
        (records("a", "b"), {"a": [1], "b": [2]}),
        (pd.Series([1, 2], ["a", "b"], name="x"), {"b": 2, "a": 1}),
        (pd.Series([1, 2], name="x"), pd.Series([1.0, 2.0])),
        (pd.Series([1, 2], [5, 6]), np.array([1, 2])),
        (pd.DataFrame({"a": [1], "b": [0.5]}), {"a": [1], "b": [0.5]}),
        (pd.DataFrame({"a": [1], "b": [0.5]}), [{"a": 1, "b": 0.5}]),
        (pd.DataFrame({"a": [1], "b": [0.5]}), [[1, 0.5]]),
        (np.ma.array([1, 2]), [1, 2]),
    ],
)
def test_labels_match_by_name_and_by_position_against_a_plain_list(one, other):
    assert_agree(one, other)
    assert_agree(other, one)


@pytest.mark.parametrize(
    "value", [pd.Series([1, 2], ["a", "a"]), np.array([5], "m8[ns]"), np.datetime64(5, "ns")]
)
def test_a_repeated_label_or_a_unit_is_refused_and_not_dropped(value):
    with pytest.raises(TypeError, match=r"twice|unit"):
        assert_agree(value, value)


@pytest.mark.parametrize(
    ("one", "same", "other"),
    [
        (Decimal("0.10"), 0.1, Decimal("0.1000000000000000000001")),
        (Decimal(2**64 + 1), 2**64 + 1, 2**64),
        (Decimal("NaN"), math.nan, "x"),
        (Decimal("1E+400"), Decimal("10E+399"), Decimal("2E+400")),
        (1 + 2j, np.complex64(1 + 2j), 1 - 2j),
        ({1: 0.5}, pd.Series([0.5], [1]), {"1": 0.5}),
        (pd.Series([1, None], dtype="Int64"), [1, None], [1, math.nan]),
        (pd.to_datetime(["2024-01-05"]), [pd.Timestamp(2024, 1, 5)], [pd.Timestamp(2024, 1, 6)]),
    ],
)
def test_decimals_complex_numbers_integer_keys_and_pandas_scalars_lose_nothing(one, same, other):
    assert_agree([one], [same])
    with pytest.raises(AssertionError):
        assert_agree([one], [other])


def test_paths_can_be_ignored_or_have_their_own_tolerance():
    one, other = {"id": 1700000000123, "x": 1.0, "t": 1}, {"id": 1700000000999, "x": 1.001, "t": 2}
    assert_agree(one, other, rtol=0.01, ignore="t")
    with pytest.raises(AssertionError, match="id"):
        assert_agree(one, other, rtol={"": 0.01, "id": 0}, ignore="t")
    assert_agree(Decimal("0.1"), Decimal("0.1000000000000000000001"), rtol=1e-9)


def test_arrays_without_rows_still_have_their_columns():
    assert_agree([], np.zeros((0, 3)))
    assert_agree(np.zeros((0, 3)), np.zeros((0, 3), int))
    with pytest.raises(AssertionError, match="shape"):
        assert_agree(np.zeros((0, 3)), np.zeros((0, 4)))
