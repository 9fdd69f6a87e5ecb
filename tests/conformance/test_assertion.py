import enum
import math
from collections import OrderedDict
from dataclasses import dataclass

import numpy as np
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


@pytest.mark.parametrize("value", [{1}, 1j, b"x", {1: 2}, np.array([1j]), np.clongdouble(1)])
def test_a_value_that_json_cannot_hold_is_refused_with_its_place(value):
    with pytest.raises(TypeError, match=r"^a\[0\]"):
        assert_agree({"a": [value]}, {"a": [value]})


def test_a_value_that_holds_itself_is_refused():
    loop = []
    loop.append(loop)
    with pytest.raises(ConformanceError, match="holds itself"):
        assert_agree(loop, loop)
