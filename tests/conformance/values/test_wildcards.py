import pytest

from conformance.comparison import Tolerance, differences
from conformance.values import format_path, parse_path
from conformance.values.wildcards import matches

VALUE = {"rows": [{"t_fit": 1, "t?": 2}, {"t_fit": 3}], "*": 4, "text": "ab"}


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        ("rows[*].t_*", ["rows[0].t_fit", "rows[1].t_fit"]),
        ("*[0].t?*", ["rows[0].t?"]),
        ('["*"]', ["*"]),
        ("rows.*", []),
        ("[*]", []),
        ("text[*]", []),
    ],
)
def test_a_star_is_any_key_and_in_brackets_any_index(pattern, found):
    assert [format_path(path) for path, _ in matches(parse_path(pattern), VALUE)] == found


@pytest.mark.parametrize("actual", [[{"x": 1}, {"x": 2}], [], [{}], [5], {"x": 1}, [{"x": 2}]])
def test_a_field_with_a_wildcard_sees_items_that_are_added_or_gone(actual):
    field = parse_path("[*].x")
    assert len(list(differences([{"x": 1, "y": 2}], actual, [field, field, (0, "x")]))) == 1


def test_the_narrowest_path_gives_a_number_its_tolerance():
    tolerance = Tolerance.of(atol={"a[0]": 4, "a[*]": 3, "a": 2, "": 1}, rtol={"a": 9})
    found = [tolerance.at(path) for path in (("b",), ("a", "k"), ("a", 1), ("a", 0))]
    assert [(each.atol, each.rtol) for each in found] == [(1, None), (2, 9), (3, None), (4, None)]
