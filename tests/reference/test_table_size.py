import pytest

from conformance.fixtures import reader
from conformance.suite import Draw
from reference import table_size
from reference.synthetic import cinema_csv, csv_text, survived_csv
from tests.conformance.project import conformance, words_of

HEADER = ["SNS1", "SNS2", "actor", "original", "sales"]


def generate(folder, cinema):
    (folder / "Survived.csv").write_text(survived_csv(20, 2))
    (folder / "cinema.csv").write_text(cinema)
    return conformance("generate", "--data", folder, "--out", folder / "cases")


def long_numbers(count):
    draw = Draw.seeded(1)
    return csv_text([HEADER, *([draw.double() for _ in HEADER] for _ in range(count))])


def test_a_row_too_many_is_refused_with_the_limit(tmp_path):
    outcome = generate(tmp_path, csv_text([HEADER]) + "1,2,3,0,4\n" * (table_size.MOST_ROWS + 1))
    assert outcome.exit_code == 2
    assert "cinema.csv has more than the limit of 250,000 rows" in words_of(outcome.output)


@pytest.mark.parametrize("table", [cinema_csv, long_numbers])
def test_the_rows_that_are_said_to_fit_do_and_nearly_fill_the_file(table, tmp_path, monkeypatch):
    assert table_size.FIXTURE_BYTES == reader.LARGEST
    monkeypatch.setattr(table_size, "FIXTURE_BYTES", 500_000)
    refused = generate(tmp_path, table(3000))
    assert refused.exit_code == 2
    fit = int(words_of(refused.output).partition("Keep ")[2].split()[0].replace(",", ""))
    assert generate(tmp_path, table(fit * 99 // 100)).exit_code == 0
    assert 400_000 < max(path.stat().st_size for path in tmp_path.glob("cases/*/*")) <= 500_000


def test_the_stated_number_of_rows_fits_however_long_their_numbers():
    assert table_size.rows_that_fit([[""] * len(HEADER)]) >= 90_000
