from conformance.reports.html.picture import NOT_DIGITS, picture
from conformance.result import Mismatch
from tests.conformance.reports.results import cinema, differing, off


def test_scores_are_drawn_by_metric_and_fold():
    drawn = picture(cinema())
    assert drawn["rows"] == [["scores.rmse", [1, 12, 3, 0, 25]], ["scores.mae", [2, 60, 7, 4, 31]]]
    assert (drawn["step"], drawn["complete"]) == (1, True)


def test_a_row_is_as_long_as_the_expected_list():
    result = differing("a/b", off("points[1].fpr"), expected={"points": [{}, {}, {}]})
    assert picture(result)["rows"] == [["points[].fpr", [0, 1, 0]]]


def test_a_long_list_shows_the_worst_of_each_run():
    mismatches = [off("[3]", ulps=9), off("[4]"), Mismatch("[998]", 1.0, None), off("[999]")]
    drawn = picture(differing("a/b", *mismatches, differing=500))
    assert drawn["rows"] == [["[]", [9, *[0] * 8, NOT_DIGITS]]]
    assert (drawn["step"], drawn["complete"]) == (100, False)


def test_of_many_lists_the_farthest_are_kept():
    drawn = picture(differing("a/b", *(off(f"m[{row}][0]", ulps=row + 1) for row in range(20))))
    assert [label for label, _ in drawn["rows"]] == [f"m[{row}]" for row in range(8, 20)]
    assert drawn["hidden"] == 8


def test_a_row_number_that_is_off_by_one_is_not_drawn_in_ulp():
    index = Mismatch("test[0]", 4, 3, 2**51)
    assert picture(differing("a/b", index)) is None
    assert picture(differing("a/b", index, off("test[1]")))["rows"] == [["test", [NOT_DIGITS, 1]]]


def test_there_is_no_picture_without_numbers_in_a_list():
    assert picture(differing("a/b", off("mean"), Mismatch("labels[0]", "a", "b"))) is None
