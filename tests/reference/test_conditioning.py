import pytest

from conformance.errors import ConformanceError
from reference.synthetic import cinema_csv, csv_text, survived_csv
from reference.tables import read_tables

HEADER, *ROWS = (line.split(",") for line in cinema_csv().splitlines())


def read(folder, **columns):
    """Each function gives a column's new cell, from the row's numbers."""
    rows = [dict(zip(HEADER, (float(cell or 0) for cell in row), strict=True)) for row in ROWS]
    rows = [row | {name: change(row) for name, change in columns.items()} for row in rows]
    (folder / "Survived.csv").write_text(survived_csv())
    (folder / "cinema.csv").write_text(csv_text([HEADER, *(map(repr, r.values()) for r in rows)]))
    return read_tables(folder)


@pytest.mark.parametrize("offset", [1.7e9, 1.7e12])
def test_timestamps_are_refused_with_the_column_and_what_to_subtract(tmp_path, offset):
    with pytest.raises(ConformanceError, match=r"cinema.csv .* SNS1 varies little .* subtract 17"):
        read(tmp_path, SNS1=lambda row: offset + row["SNS1"])


def test_a_column_that_nearly_repeats_another_is_named(tmp_path):
    with pytest.raises(ConformanceError, match=r"six sure digits. SNS[12] follows almost exactly"):
        read(tmp_path, SNS2=lambda row: row["SNS1"] + row["cinema_id"] % 3 * 1e-4)


@pytest.mark.parametrize(
    "columns",
    [
        {"SNS1": lambda row: 1e4 + row["SNS1"]},
        {"SNS1": lambda row: 1e9 * row["SNS1"]},
        {"sales": lambda row: 0.3 * row["SNS1"] + 0.7 * row["actor"]},
        {"sales": lambda row: 5.0},
    ],
)
def test_a_small_offset_a_large_scale_and_a_perfect_fit_are_taken(tmp_path, columns):
    assert read(tmp_path, **columns)["cinema"].count("\n") == len(ROWS) + 1
