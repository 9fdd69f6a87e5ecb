from conformance.causes.explanation import Cause, Explanation
from conformance.reports.tables import tables
from conformance.suite.loading import built_in


def rows(*causes):
    found = Explanation(False, causes)
    return [(table.kind, row.name, row.cases) for table in tables(found) for row in table.rows]


def cause(name, *cases, confirmed=True):
    return Cause(built_in().deviation(name), 1, confirmed, cases)


def test_one_deviation_at_several_places_shares_a_row_and_counts_a_case_once():
    causes = cause("kahan-sum@mean", "a", "b"), cause("kahan-sum@gini", "b", "c")
    assert rows(*causes) == [("rounding", "kahan-sum@...", ("a", "b", "c"))]
    [table] = tables(Explanation(False, causes))
    assert table.rows[0].description == "At @mean and @gini. Adds with Kahan's compensation."


def test_a_place_that_is_a_guess_stays_apart():
    assert rows(cause("kahan-sum@mean", "a"), cause("kahan-sum@gini", "b", confirmed=False)) == [
        ("rounding", "kahan-sum@mean", ("a",)),
        ("possible", "kahan-sum@gini", ("b",)),
    ]
