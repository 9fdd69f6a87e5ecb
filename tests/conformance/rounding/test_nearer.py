from conformance import fixtures
from conformance.checking.judging import judge_case
from conformance.comparison import Tolerance
from conformance.rounding.nearer import with_nearer
from conformance.suite.answering import replayed
from reference import SUITE


def sides(*deviations):
    [case] = fixtures.load(only=["evaluate/cinema"])
    result = judge_case(case, replayed(SUITE, case, deviations), Tolerance())
    return {each.nearer for each in with_nearer(SUITE, result, ()).mismatches if each.nearer}


def test_scores_of_other_folds_are_not_held_to_the_exact_ones():
    assert sides("gauss-jordan") == {"expected", "actual"}
    assert sides("gauss-jordan", "ruby-shuffle") == set()
