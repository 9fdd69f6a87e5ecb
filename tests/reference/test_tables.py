import re
import statistics

import pytest

from conformance import ConformanceError
from reference import tables
from reference.synthetic import cinema_csv, survived_csv
from reference.tables import read_tables

SURVIVED, CINEMA = survived_csv(30, blanks=4), cinema_csv(20)


def read(folder, survived=SURVIVED, cinema=CINEMA, encoding="utf-8"):
    (folder / "Survived.csv").write_bytes(survived.encode(encoding))
    (folder / "cinema.csv").write_bytes(cinema.encode(encoding))
    return read_tables(folder)


def with_column(text, name, cell):
    header, *rows = text.splitlines()
    return "".join(f"{line}\n" for line in [f"{name},{header}", *(f"{cell},{r}" for r in rows)])


def full_width(text):
    return re.sub("[0-9]", lambda digit: chr(ord(digit[0]) + 0xFEE0), text)


FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no-final-newline": str.rstrip,
    "tabs": lambda text: text.replace(",", "\t"),
    "decimal-commas": lambda text: text.replace(",", ";").replace(".", ","),
    "separator-line": lambda text: "sep=;\n" + text.replace(",", ";"),
    "title": lambda text: "Chapter 11, data\n\n" + text,
    "powershell-type-line": lambda text: "#TYPE System.Management.Automation.PSObject\n" + text,
    "all-quoted": lambda text: re.sub(r"(?m)(?:^|(?<=,))([^,\n]*)(?=[,\n])", r'"\1"', text),
    "upper-case": str.upper,
    "spaces": lambda text: text.replace(",", " , "),
    "empty-rows": lambda text: text.replace("\n", "\n\n,,,\n"),
    "empty-columns": lambda text: text.replace("\n", ",,\n"),
    "names": lambda text: with_column(text, "Name", '"Doe, Mr. ""J""\nJunior"'),
    "full-width-digits": full_width,
    "not-available": lambda text: text.replace(",,", ",NA,"),
    "thousands": lambda text: re.sub(r"(?m),([0-9]{1,2})([0-9]{3})$", r',"\1,\2"', text),
}


def test_only_the_columns_in_use_are_kept(tmp_path):
    plain = read(tmp_path)
    assert plain["survived"].startswith("Pclass,Age,Sex,Survived\n")
    assert plain["cinema"] == "".join(line.partition(",")[2] + "\n" for line in CINEMA.splitlines())


@pytest.mark.parametrize("form", FORMS)
def test_a_table_reads_the_same_however_it_is_saved(tmp_path, form):
    assert read(tmp_path, FORMS[form](SURVIVED), FORMS[form](CINEMA)) == read(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp932"])
def test_a_japanese_table_reads_the_same_in_any_encoding(tmp_path, encoding):
    saved = (
        "興行収入の表\r\n" + with_column(text, "備考", "ソフト表示") for text in (SURVIVED, CINEMA)
    )
    assert read(tmp_path, *saved, encoding) == read(tmp_path)


def test_a_file_is_found_in_any_letter_case(tmp_path):
    plain = read(tmp_path)
    (tmp_path / "Survived.csv").rename(tmp_path / "survived.CSV")
    assert read_tables(tmp_path) == plain


HEADER = "Survived,Pclass,Sex,Age\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no column named Pclass, Age, Sex, Survived"),
        ("Survived,Pclass,Sex\n0,1,male\n", "has no column named Age"),
        ("Survived,Pclass,Sex,Age,age\n", "line 1: there must be exactly one column named Age"),
        (HEADER, "the table has no rows"),
        (HEADER + "0,1,male,3\n", "1 rows can't be split into 5 folds"),
        (HEADER + "0,1,male,3\n0,1,male\n", "line 3: the row has 3 cells and the header 4"),
        (HEADER + "0,1,male,3,5\n", "line 2: the row has 5 cells and the header 4"),
        (HEADER + '0,1,male,"3\n', "line 2: unexpected end of data"),
        (HEADER + "0,1,male,old\n", "line 2: Age is 'old', but it is not a number"),
        (HEADER + "0,1,male,1e999\n", "Age is '1e999', but it is not a number"),
        (HEADER + "0,,male,3\n", "Pclass is '', but only Age may be blank"),
        (HEADER + "0,1,m,3\n", "Sex is 'm', but it must be male or female"),
        (HEADER + "2,1,male,3\n", "Survived is '2', but it must be 0 or 1"),
        (HEADER.replace(",", ";") + "0;1;male;1,234\n", "for decimals or for thousands"),
    ],
)
def test_a_bad_table_is_refused_with_the_file_the_place_and_the_reason(tmp_path, text, message):
    with pytest.raises(ConformanceError, match=rf"Survived\.csv.*{re.escape(message)}"):
        read(tmp_path, text)


def test_points_are_thousands_in_a_table_with_decimal_commas(tmp_path):
    german = FORMS["decimal-commas"](CINEMA)
    german = re.sub(r"(?m);([0-9]{1,2})([0-9]{3})(?=,|$)", r";\1.\2", german)
    assert read(tmp_path, cinema=german) == read(tmp_path)


def column(index):
    return [float(cell) for line in CINEMA.splitlines()[1:] if (cell := line.split(",")[index])]


def summary(label, function=statistics.median):
    return ",".join([label, *(f"{function(column(index)):.2f}" for index in range(1, 6))]) + "\n"


TITLED = with_column(CINEMA, "title", "Film")


@pytest.mark.parametrize(
    "label",
    ["Average", "MEAN:", "Grand Total", "Median (n=20)", "Count", "合計", "平均値", "Keskiarvo"],
)
def test_a_labelled_summary_row_is_refused(tmp_path, label):
    with pytest.raises(ConformanceError, match=r"cinema\.csv, line 22: this is a total"):
        read(tmp_path, cinema=CINEMA + summary(label))


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (
            CINEMA + "\n" + summary("Min") + summary("Max") + summary("Std. dev."),
            "lines 23, 24, 25",
        ),
        (CINEMA.replace("\n", "\n" + summary("Subtotal"), 1), "line 2"),
        (TITLED + "Average," + summary(""), "line 22"),
        (CINEMA.replace("\n", ",\n") + summary("").replace("\n", ",平均\n"), "line 22"),
        (CINEMA + ",Average,1,2,0,3\n", "line 22"),
        (CINEMA + summary("", sum), "line 22"),
        (CINEMA + summary("", statistics.mean), "line 22"),
    ],
    ids=["several", "on-top", "among-names", "at-the-right", "in-a-feature", "total", "mean"],
)
def test_a_summary_is_found_wherever_its_label_is_or_without_one(tmp_path, text, lines):
    with pytest.raises(ConformanceError, match=rf"cinema\.csv, {lines}: this is a total"):
        read(tmp_path, cinema=text)


@pytest.mark.parametrize(
    "text",
    [
        TITLED.replace("\nFilm", "\nMax", 1),
        "Total Recall".join(TITLED.rsplit("Film", 1)),
        with_column(CINEMA, "rating", "Average"),
        with_column(CINEMA, "rating", "Average").replace("\nAverage", "\nGood", 5),
    ],
    ids=["name", "title", "one-rating", "ratings"],
)
def test_data_that_only_sounds_like_a_summary_is_kept(tmp_path, text):
    assert read(tmp_path, cinema=text) == read(tmp_path)


def test_full_width_digits_in_shift_jis_are_read_with_a_note(tmp_path, capsys):
    assert read(tmp_path, full_width(SURVIVED), full_width(CINEMA), "cp932") == read(tmp_path)
    assert "cinema.csv is not Unicode, and was read as Shift_JIS" in capsys.readouterr().err


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ConformanceError, match=r"has no Survived\.csv"):
        read_tables(tmp_path)


def test_a_table_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "Survived.csv").open("wb") as file:
        file.truncate(tables.MOST_BYTES + 1)
    with pytest.raises(ConformanceError, match="larger than the limit"):
        read_tables(tmp_path)
