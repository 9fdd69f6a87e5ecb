import pytest

from conformance.causes.explanation import Form
from conformance.checking.form import Flaw, is_respelt, sort_out


def test_columns_are_put_back_and_a_last_digit_still_differs():
    flaws, left = sort_out({"t": [[1.0, 0.3], [2.0, 5.0]]}, {"t": [[0.1 + 0.2, 1], [5, 2]]})
    assert (flaws, left) == ({Flaw(Form.COLUMN_ORDER, "t")}, [(("t", 0, 1), 0.3, 0.1 + 0.2)])


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ({"t": [[1, 2], [3, 4]]}, {"t": [[2, 1], [3, 4]]}),
        ({"t": [[1, 2], [3, 4]]}, {"t": [[3, 4], [1, 2]]}),
        ({"t": [[1, 2]]}, {"t": [[2, None]]}),
        ({"node": {"label": "a"}}, {"node": {"left": 1, "right": 2}}),
        ({"n": 1}, {"n": "2"}),
        ({"n": [1]}, {"n": None}),
        ({"text": "a\nb\n"}, {"text": "a"}),
    ],
)
def test_other_values_are_no_matter_of_form(expected, actual):
    flaws, left = sort_out(expected, actual)
    assert (flaws, bool(left)) == (frozenset(), True)


@pytest.mark.parametrize(
    ("given", "respelt"),
    [("3.", True), ("3.00", True), ("3e+0.0", True), ("3.1", False), ("-3", False), ("a", False)],
)
def test_a_decimal_is_respelt_only_if_it_is_no_other_number(given, respelt):
    assert is_respelt("3", given) == respelt
