import math
from decimal import Decimal

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from conformance.reports.values import marked, spell
from conformance.result import Mismatch
from conformance.values import Absent
from tests.conformance.json_values import QUICK

FLOATS = st.floats(allow_nan=False, allow_infinity=False)


def cuts(expected, actual, ulps=1):
    return ["|".join(side) for side in marked(Mismatch("", expected, actual, ulps))]


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ("7730.4574216870|23", "7730.4574216870|19"),
        ("0.2|", "0.2000000000000000|4"),
        ("0.|2", "0.|19999999999999998"),
        ("3|", "3.000000000000000|4"),
        ("1.5e-05|", "1.500000000000000|2e-05"),
        ("|1.5e-05", "|1.5e-06"),
        ("|12.5", "|125.0"),
        ("|1.0", "|-1.0"),
        ("900719925474099|2", "900719925474099|3"),
    ],
)
def test_numbers_part_at_the_first_differing_digit(expected, actual):
    numbers = [
        (float if "." in text else int)(text.replace("|", "")) for text in (expected, actual)
    ]
    assert cuts(*numbers)[0] == expected
    assert cuts(*numbers)[1].index("|") == actual.index("|")


@QUICK
@given(FLOATS, st.integers(1, 5000))
def test_both_numbers_are_shown_in_full_and_one_has_a_mark(expected, steps):
    actual = expected + steps * math.ulp(expected)
    assume(math.isfinite(actual))
    first, second = marked(Mismatch("", expected, actual, steps))
    assert (float("".join(first)), float("".join(second))) == (expected, actual)
    assert first.differing[:1] != second.differing[:1] or not first.same


def test_long_texts_are_shown_around_their_difference():
    first, second = cuts("a" * 500 + "0.12\n" + "z" * 500, "a" * 500 + "0.13\n" + "z" * 500, None)
    assert first == '..."' + "a" * 21 + "0.1|2\\n" + "z" * 22 + '"...'
    assert second == first.replace("|2", "|3")


def test_long_lists_are_shown_around_their_difference():
    rows = list(range(100, 200))
    assert cuts(rows, rows[:-1], None) == [
        "[...97 items, 197, 198|, 199]",
        "[...97 items, 197, 198|]",
    ]
    first, second = cuts(rows, rows[:40] + rows[41:], None)
    assert first.startswith("[...38 items, 138, 139, |140, 141")
    assert second.startswith("[...38 items, 138, 139, |141, 142")


def test_values_of_different_types_have_no_mark():
    assert cuts(1, "1", None) == ["1|", '"1"|']
    assert cuts(Absent.ABSENT, {"a": [None, True]}, None) == ["(absent)|", '{"a": [null, true]}|']
    assert cuts(0.5, math.nan, None) == ["0.5|", "NaN|"]


def test_a_large_value_is_cut_without_being_walked():
    assert spell([0.5] * 100 + [object()], 20) == "[0.5, 0.5, 0.5, 0..."


def test_an_integer_too_long_for_str_is_spelt():
    assert Decimal(spell(10**5000, 6000)) == Decimal("1e5000")
