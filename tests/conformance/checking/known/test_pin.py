import math
import random

import pytest
from hypothesis import assume, given

from conformance.checking.judging import judge_case
from conformance.checking.known import reader, writer
from conformance.checking.known.entries import Entry, Known
from conformance.checking.known.pin import pin
from conformance.comparison import Tolerance, same
from conformance.errors import ConformanceError
from conformance.fixtures.case import Case
from conformance.ports.answer import Output
from tests.conformance.json_values import QUICK, values

EXACT = Tolerance()


def pinned(expected, actual, tolerance=EXACT, old=None):
    answer = Output(actual)
    return pin(judge_case(Case("x", "x", {}, expected), answer, tolerance), answer, tolerance, old)


def stored(tmp_path, made):
    writer.write(tmp_path / "known.yaml", Known({"x": (Entry(made),)}), ["x"])
    return reader.read(tmp_path / "known.yaml", ["x"]).pin("x")


def numbers(count):
    chance = random.Random(0)
    return [chance.uniform(-1, 1) * 10 ** chance.randint(-6, 3) for _ in range(count)]


def test_a_large_failure_is_pinned_in_a_few_lines_down_to_its_last_digit(tmp_path):
    expected, actual = [0.5] * 5000, numbers(5000)
    old = stored(tmp_path, pinned(expected, actual))
    assert (tmp_path / "known.yaml").stat().st_size < 1000
    assert pinned(expected, actual, old=old) == old
    actual[4321] = math.nextafter(actual[4321], 0)
    assert pinned(expected, actual, old=old) != old


@pytest.mark.parametrize(
    "tolerance",
    [
        Tolerance(3),
        Tolerance(rtol=1e-9),
        Tolerance(atol=1e-7),
        Tolerance(4, 1e-9, 1e-12),
        Tolerance(3, atol=1e-16),
    ],
)
def test_a_large_failure_may_move_within_the_tolerance_but_not_far_beyond(tmp_path, tolerance):
    def allowed(x):
        bounds = (tolerance.max_ulps or 0) * math.ulp(x), (tolerance.rtol or 0) * abs(x)
        return max(*bounds, tolerance.atol or 0)

    chance = random.Random(1)
    expected, actual = [1e9] * 200, numbers(200)
    old = stored(tmp_path, pinned(expected, actual, tolerance))
    for _ in range(10):
        moved = [x + chance.choice([-0.8, 0.8]) * allowed(x) for x in actual]
        assert pinned(expected, moved, tolerance, old) == old
    for at in range(0, 200, 5):
        moved = actual.copy()
        moved[at] += chance.choice([-1, 1]) * chance.uniform(5, 8) * allowed(actual[at])
        assert pinned(expected, moved, tolerance, old) != old


def test_no_tolerance_blurs_a_wrong_count():
    wide = Tolerance(atol=5)
    old = pinned([0] * 50, [1] * 50, wide)
    for at in 0, 49:
        assert pinned([0] * 50, [1 + (n == at) for n in range(50)], wide, old) != old


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({}, []),
        ({"a": [0, 2]}, {"a": [False, 2]}),
        ({"a": [1, True]}, {"a": [1, 1.0]}),
        ({"a": [1]}, {"a": [1, "(absent)"]}),
        ({"a": [1, math.nan]}, {"a": [1, "(nan)"]}),
        ({"a": [1]}, {"a": [1, 2, 3]}),
        ({"a": [True, 2]}, {"a": ["1", 2]}),
        ({"a": [math.nan, 2]}, {"a": [math.inf, 2]}),
        ({"a": "x" * 99 + "\ud800"}, {"a": "x" * 100}),
        ({"a": [1, 2], "b": {}}, {"a": [1, 2], "c": {}}),
        ({"a": 10**400}, {"a": 10**400 + 1}),
    ],
)
def test_a_difference_of_shape_or_type_is_pinned_too(tmp_path, first, second):
    expected = {"a": [1, 2]}
    old = stored(tmp_path, pinned(expected, first))
    assert pinned(expected, first, old=old) == old
    assert pinned(expected, second, old=old) != old


@QUICK
@given(values, values, values)
def test_a_pin_fits_its_own_wrong_answer_and_no_other(tmp_path, expected, first, second):
    assume(not (same(expected, first) or same(expected, second) or same(first, second)))
    old = stored(tmp_path, pinned(expected, first))
    assert pinned(expected, first, old=old) == old
    assert pinned(expected, second, old=old) != old


def test_a_list_that_would_not_read_back_is_not_written(tmp_path):
    with pytest.raises(ConformanceError, match="would not read back"):
        stored(tmp_path, pinned({}, {"k" * 2**24: 1}))
    assert not list(tmp_path.iterdir())
