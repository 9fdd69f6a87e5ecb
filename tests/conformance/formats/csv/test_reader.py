import math
import random

import pandas as pd
import pytest

from conformance import ConformanceError
from conformance.formats.csv.records import read_plainly, read_quickly
from tests.conformance.formats.reading import paths, read, value_of

CLEAN = "model,rmse,n\n木,0.5,10\nlinear,1250.25,20\n"
ROWS = [{"model": "木", "rmse": 0.5, "n": 10}, {"model": "linear", "rmse": 1250.25, "n": 20}]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.rstrip(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("cp932"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", "|"),
        CLEAN.replace(",", ", "),
        CLEAN.replace(",", ";").replace(".", ","),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "\n" + CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("\n", ",,\n"),
        '"model","rmse","n"\n"木","0.5","10"\n"linear","1250.25","20"\n',
        "n,rmse,model\n10.0,.5,木\n+20,1.25025E+03,linear\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(content):
    assert value_of("csv", content) == ROWS
    assert paths("csv", CLEAN, content) == []


def test_a_mismatch_is_named_by_row_and_header():
    assert paths("csv", CLEAN, CLEAN.replace("1250.25", "1250.26")) == ["[1].rmse"]
    assert paths("tsv", "a\tb,c\n1\t2\n", "a\tb,c\n1\t3\n") == ["[0].b,c"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("a,b\n1,2\n", "a\n1\n"),
        ("a,b\n1,\n", "a\n1\n"),
        ("a,b\n1,2\n", "b,a\n1,2\n"),
        ("a,b\n", "a,c\n"),
        ("a,b\n", "a,b\n1,2\n"),
        ("1,2\n", "1,3\n"),
        ("id\n007\n", "id\n7\n"),
        ("id\n12e3\n", "id\n12000\n"),
        ("id\n1e999\n", "id\n2e999\n"),
        ("id\n1_000\n", "id\n1000\n"),
        ("id\n９\n", "id\n9\n"),
        ("id\n9007199254740993\n", "id\n9007199254740992\n"),
        ("id\n18446744073709551617\n", "id\n18446744073709551616\n"),
        ("a,b\n1,true\n", "a,b\n1,1\n"),
        ("a,b\n1,nan\n", "a,b\n1,\n"),
        ("a,b\n1,NA\n", "a,b\n1,\n"),
        ("a,b\n1,0\n", "a,b\n1,\n"),
        ("a,b\n1,2\n,\n", "a,b\n1,2\n"),
        ("a\n1\n\n2\n", "a\n1\n2\n"),
        ('a\n1\n""\n', "a\n1\n"),
        ("a,b\n1,x \n", "a,b\n1,x\n"),
        ('a,b\n"1,234",2\n', "a,b\n1.234,2\n"),
        ("a;b\n1.234;0,5\n", "a,b\n1.234,0.5\n"),
        ('a,b\n"1,2",2\n', 'a,b\n"1,20",2\n'),
        ("a,b\n[1],2\n", "a,b\n1,2\n"),
    ],
)
def test_tables_that_only_look_alike_differ(one, other):
    assert paths("csv", one, other)
    assert paths("csv", other, one)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (" \n", "is empty"),
        ("a,a\n1,2\n", 'line 1: the header has "a" 2 times'),
        ("a,b\n1,2\n3\n", "line 3: the row has 1 cell, but line 1 has 2"),
        ("a,b\n1,2,3\n4\n", "line 2: the row has 3 cells"),
        ("Results,,\ncountry,2023,2024\nx,2,3\n", "Remove what stands above the header"),
        ('a,b\n1,"2\n3,4\n', "Close each quote"),
    ],
)
def test_a_table_that_would_lose_a_cell_is_refused(content, words):
    with pytest.raises(ConformanceError, match=words):
        read("csv", content)


def test_a_first_row_of_numbers_is_data():
    document = read("csv", "1.5,2\n3,4\n")
    assert list(document.value) == [[1.5, 2], [3, 4]]
    assert "without a header" in document.notes[0]
    assert value_of("csv", ",0,1\n0,2.5,3\n") == [{"": 0, "0": 2.5, "1": 3}]


def test_what_pandas_writes_is_read_back_whole():
    frame = pd.DataFrame(
        {"x": [0.1 + 0.2, 1e-300, -math.inf], "a,b": ['say "hi"', "two\nlines", "1;2"]}
    ).assign(ok=[True, False, True], id=[2**62 + 1, 0, -5])
    for options in {}, {"sep": ";", "decimal": ","}, {"quoting": 1}:
        text = frame.to_csv(index=False, **options)
        assert value_of("csv", text) == frame.to_dict("records")


NUMBERS = ["1", "1.0", "0", "-0.0", "2.5", "25e-1", "2.5E0", "9007199254740993", str(2**64 + 1)]
ODD = ["", " ", "007", "12e3", "1e3", "nan", "NaN", "true", "x", '"1"', '"a,b"', "1e999", "1 2"]
ODD += ['""', '"a""b"', 'a"b"', '"a\nb"', "false"]


def random_table(generator, cells, width, like=None):
    rows = [[generator.choice(cells) for _ in range(width)] for _ in range(4)]
    for row in range(4) if like else ():
        rows[row] = rows[row] if generator.random() < 0.4 else like[row]
    return rows


def text_of(rows):
    return "".join(",".join(row) + "\n" for row in ["abc"[: len(rows[0])], *rows])


def test_the_quick_ways_change_no_record_and_no_verdict(monkeypatch):
    monkeypatch.setattr("conformance.formats.text.lines._PIECE", 20)
    generator, quick, differing = random.Random(0), 0, 0
    for _ in range(400):
        cells, width = NUMBERS + generator.sample(ODD, 2), generator.randint(1, 3)
        one = random_table(generator, cells, width)
        texts = text_of(one), text_of(random_table(generator, cells, width, one))
        fields = generator.choice([(), ("[*].a",), ("[1]", "[*].b")])
        differing += bool(paths("csv", *texts, *fields))
        data = texts[0].encode().rstrip(b"\n") + b"\n"
        if records := read_quickly(data, ",", ""):
            quick += 1
            both = records, read_plainly(data, ",", "")
            cut = [
                [[c.strip() for c in line.split(r.separator)] for line in r.text.split(b"\n")]
                for r in both
            ]
            assert cut[0] == cut[1]
    assert quick > 100
    assert 100 < differing < 390


@pytest.mark.parametrize(
    ("format", "content", "words"),
    [
        ("csv", "a,b\n", "has a header and no rows"),
        ("csv", "1.5e+00 2.5e+00\n3.5e+00 4.5e+00\n", "give --format text"),
        ("tsv", CLEAN, "If ',' parts its numbers, give --format csv"),
        ("csv", "first name\nMary Ann\n", ""),
    ],
)
def test_a_note_says_why_a_table_has_no_rows_or_one_column(format, content, words):
    assert [words in note for note in read(format, content).notes] == [True] * bool(words)


def test_names_match_in_any_letter_case_unless_that_parts_two_of_them():
    document = read("csv", CLEAN.replace("model,rmse", "Model,RMSE")).beside(ROWS)
    assert list(document.value) == ROWS
    assert '"Model" as "model", "RMSE" as "rmse"' in document.notes[0]
    assert list(read("csv", "# x,y\n1,2\n").beside([{"x": 0}]).value) == [{"x": 1, "y": 2}]
    assert list(read("csv", "X,x\n1,2\n").beside([{"x": 1}]).value) == [{"X": 1, "x": 2}]
    assert list(read("csv", "X\n1\n").beside([{"X": 1, "x": 2}]).value) == [{"X": 1}]
