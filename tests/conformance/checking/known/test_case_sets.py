from hypothesis import given
from hypothesis import strategies as st

from conformance.checking.known.case_sets import expand, spell
from tests.conformance.json_values import QUICK


@QUICK
@given(st.dictionaries(st.text("ab/", min_size=1, max_size=4), st.integers(0, 4).map(bool)))
def test_the_words_for_a_set_of_cases_give_that_set_again(is_covered):
    covered = {name for name in is_covered if is_covered[name]}
    found = expand(*spell(covered, is_covered), is_covered)
    assert (sorted(found.ids), found.outdated) == (sorted(covered), [])


def test_most_of_an_operation_is_a_pattern_with_exceptions():
    ids = ["roc/a", "roc/b", "roc/c", "roc/d", "mean/a", "mean/b"]
    assert spell({*ids} - {"roc/d", "mean/b"}, ids) == (["mean/a", "roc/* (3 cases)"], ["roc/d"])
