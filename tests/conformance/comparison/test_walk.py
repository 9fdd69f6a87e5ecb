import pytest

from conformance.comparison import count_differences, differences
from conformance.values import Absent

ABSENT = Absent.ABSENT


def test_each_differing_place_comes_with_its_path_and_both_values():
    expected = {"b": [1, True], "a": [0], "gone": None}
    actual = {"new": 2, "a": [0, 1], "b": [1.0, 1]}
    assert list(differences(expected, actual)) == [
        (("b", 1), True, 1),
        (("a",), [0], [0, 1]),
        (("gone",), None, ABSENT),
        (("new",), ABSENT, 2),
    ]
    assert count_differences(expected, actual, [("b",), ("new",)]) == 1


@pytest.mark.parametrize(
    ("expected", "actual", "found"),
    [
        ([1, 2], [1, 3, 4], [((1,), 2, 3), ((2,), ABSENT, 4)]),
        ([1, [2]], [1], [((1,), [2], ABSENT)]),
        ([1], [], [((0,), 1, ABSENT)]),
        (ABSENT, {"a": [1]}, [(("a", 0), ABSENT, 1)]),
        ([1], {"a": {}}, [(("a",), ABSENT, {})]),
        ({"a": 1}, [], [((), {"a": 1}, [])]),
    ],
)
def test_leaves_go_on_into_an_actual_value_of_another_shape(expected, actual, found):
    assert list(differences(expected, actual, leaves=True)) == found
