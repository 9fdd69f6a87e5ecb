import csv

from reference.synthetic import cinema_csv, survived_csv
from tests.reference.asking import ask


def test_survived_has_the_books_shape_and_a_signal():
    rows = list(csv.DictReader(survived_csv().splitlines()))
    assert (len(rows), len(rows[0]), sum(not row["Age"] for row in rows)) == (891, 11, 177)
    majority = sum(row["Survived"] == "0" for row in rows) / 891
    assert (
        ask("evaluate", dataset="survived", csv=survived_csv())["mean"]["accuracy"] > majority + 0.1
    )


def test_cinema_has_two_blanks_a_signal_and_one_outlier():
    rows = list(csv.reader(cinema_csv().splitlines()))[1:]
    assert (len(rows), sum(row.count("") for row in rows)) == (100, 2)
    data = ask("prepare", dataset="cinema", csv=cinema_csv())
    fitted = ask("linear", **data, queries=data["features"])["predictions"]
    errors = sorted(abs(a - b) for a, b in zip(fitted, data["targets"], strict=True))
    assert errors[-1] > 2 * errors[-2]
    assert max(fitted) - min(fitted) > 8 * errors[50]
