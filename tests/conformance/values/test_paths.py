import pytest

from conformance.errors import ConformanceError
from conformance.values import Absent, format_path, parse_path, pick


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("scores.rmse[2]", ("scores", "rmse", 2)),
        ("[0][1].a", (0, 1, "a")),
        ("平均.0", ("平均", "0")),
        ('["a.b"][""]', ("a.b", "")),
        (r'a["\u001b[\"]"]', ("a", '\x1b["]')),
    ],
)
def test_a_path_reads_back_as_it_is_written(text, path):
    assert parse_path(text) == path
    assert format_path(path) == text


@pytest.mark.parametrize("text", ["", ".", "a..b", "a[", "a[-1]", "a[01]", "a[1]b", r'["\x"]'])
def test_a_broken_path_is_refused_with_examples(text):
    with pytest.raises(ConformanceError, match=r"scores\.rmse"):
        parse_path(text)


def test_pick_tells_null_from_absent_and_never_indexes_text():
    value = {"a": [None, "text"]}
    assert pick(value, ("a", 0)) is None
    for path in ("b",), ("a", 2), ("a", "0"), ("a", 1, 0), (0,):
        assert pick(value, path) is Absent.ABSENT
