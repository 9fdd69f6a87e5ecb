import random

import pytest

from tests.conformance.formats.reading import paths, read, value_of


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("  RMSE: 503.80", ["RMSE:", 503.8]),
        ("loss=-1.5e-3, f1=.5", ["loss=", -0.0015, ",", "f1=", 0.5]),
        ("[ 1.  -2.5]", ["[", 1, -2.5, "]"]),
        ("件数（5 分割）95% 0.5s", ["件数（", 5, "分割）", 95, "%", 0.5, "s"]),
        ("v1.2.3 2024-01-05 12:30 3fa9 007", ["v1.2.3", "2024-01-05", "12:30", "3fa9", "007"]),
        ("info: 1.0D+02 0.5-0.75", ["info:", 100, 0.5, "-", 0.75]),
    ],
)
def test_a_line_is_its_words_and_numbers(line, parts):
    assert value_of("text", line) == [parts]


def test_spelling_and_spacing_are_free():
    assert paths("text", "a = 1.50\n[1 2] nan\n\n", "a  =\t1.5e0\r\n[ 1.0 2. ] -NaN") == []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("RMSE 1", "MAE 1"),
        ("a b", "ab"),
        ("- 5", "-5"),
        ("run 007", "run 7"),
        ("x1 2", "x2 2"),
        ("2024-01-05", "2025-01-05"),
        ("v1.10", "v1.1"),
        ("1 2", "1\n2"),
        ("1\n2", "1"),
        ("nan", "0"),
    ],
)
def test_words_and_lines_must_match_whatever_the_tolerance(one, other):
    assert paths("text", one, other, atol=100)


def test_a_part_has_a_line_and_a_column():
    assert read("text", "title\n\n  正解率: 0.78\n").position((2, 1)) == (3, 8)


def test_looking_only_at_lines_that_differ_changes_no_verdict():
    generator, differing = random.Random(0), 0
    parts = ["1", "1.0", "2.50", "2.5", "007", "12e3", "nan", "NaN", "inf", "x", "x=1,2", "1,", ""]
    for _ in range(400):
        one = [generator.choices(parts, k=5) for _ in range(3)]
        other = [
            [generator.choice(parts) if generator.random() < share else part for part in line]
            for line in one
            for share in [generator.choice([0, 0.1, 1])]
        ]
        texts = ("\n".join(map(" ".join, lines)) + "\nend" for lines in (one, other))
        differing += bool(paths("text", *texts, *generator.choice([(), ("[*][1]",)])))
    assert 100 < differing < 390
