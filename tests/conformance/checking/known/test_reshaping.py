import pytest

from conformance.checking.known.reshaping import nearest, suggested
from conformance.comparison import same


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ({"a": 1, "mse": 2.5}, {"a": 1}),
        ({"folds": [{"tp": 0, "fp": 1}, {"tp": 2, "fp": 0}]}, {"folds": [{"fp": 1}, {"tp": 2}]}),
        ({"values": [], "more": [1]}, {"values": None, "more": [1]}),
        ([], None),
        ({"labels": [1, 20], "n": 2}, {"labels": ["1", "20"], "n": 2}),
        ({"text": "a\nb\nc\n"}, {"text": "a\n"}),
        ({"rows": [[1.0, 2.0, 3.0], [4, 5, 6]]}, {"rows": [[2.0, 3.0, 1.0], [5, 6, 4]]}),
    ],
)
def test_a_flaw_of_form_is_replayed_exactly(expected, actual):
    for each in nearest(expected, actual, suggested(expected, actual)):
        expected = each.apply(expected)
    assert same(expected, actual)


def test_a_reshaping_that_the_output_does_not_show_is_not_chosen():
    choices = suggested({"a": 1, "mse": 2.5}, {"a": 1})
    assert nearest({"a": 1, "mse": 2.5}, {"a": 2, "mse": 2.5}, choices) == []
