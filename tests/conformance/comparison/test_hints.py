import math

import pytest

from conformance.comparison import compare


@pytest.mark.parametrize(
    ("expected", "actual", "words"),
    [
        (1.5, math.nan, "NaN in place of a number"),
        (1.5, "NaN", "NaN in place of a number"),
        (1.5, "-inf", "infinity in place of a finite number"),
        (1.5, None, "print NaN and infinity as null"),
        (1, "1", "a string in place of a number"),
        (True, 1, "a number in place of a boolean"),
        (None, 0.0, "a number in place of null"),
        ([], {}, "an object in place of a list"),
        (2**53 + 1, 2**53, "only round to one double"),
        ("a\nb", "a\r\nb", r"lines end in \r\n"),
        ("a\n", "a", "only white space"),
        ("（a）", "(a)", "width"),
        ([1, 2, 3], [1, 3], "2 items in place of 3; the first missing one is [1]"),
        ([0.5], [1.0, 0.5], "2 items in place of 1; the first extra one is [0]"),
        ([1.0, 2.0], [1, 2, 3], "the first extra one is [2]"),
        ({"mean": 1}, {"Maen": 1}, 'missing key: is "Maen" meant to be it?'),
        ({}, {"a": 1}, "extra key"),
    ],
)
def test_a_hint_names_the_kind_of_difference(expected, actual, words):
    assert words in compare(expected, actual).mismatches[0].hint


@pytest.mark.parametrize(("expected", "actual"), [(1.0, 2.0), (1, 2), ("a", "b"), (True, False)])
def test_values_that_speak_for_themselves_get_no_hint(expected, actual):
    assert compare(expected, actual).mismatches[0].hint == ""


@pytest.mark.parametrize("actual", [[7, 8], [True, 3], [1, 9]])
def test_no_item_is_called_missing_when_the_others_differ_too(actual):
    assert compare([1, 2, 3], actual).mismatches[0].hint == "2 items in place of 3"


def test_a_gap_is_found_in_a_list_too_long_for_deepdiff():
    bits = [0, 1] * 50_000
    [mismatch] = compare(bits, bits[:70_000] + bits[70_001:]).mismatches
    assert mismatch.hint.endswith("the first missing one is [70000]")
