"""The search finds what was planted."""

import pytest

from benchmarks.planting import ports
from conformance import fixtures
from conformance.causes.evidence import Evidence
from conformance.causes.replay import Replay
from conformance.suite.answering import replayed
from reference import SUITE
from tests.conformance.causes.asking import (
    AMPLE,
    HASKELL,
    confirmed,
    deviating,
    explained,
    faulty,
    names,
)


def test_two_deviations_that_fit_only_together_are_found():
    found = explained(deviating(*HASKELL), "evaluate/*", fields=[("scores",)], seconds=AMPLE)
    assert (found.confirmed, names(found)) == (True, HASKELL)
    assert ("gauss-jordan-swap", "intercept-last") in found.alternatives


def test_one_sum_everywhere_counts_as_one():
    assert names(explained(deviating("neumaier-sum"))) == ["neumaier-sum"]


def test_a_sum_is_not_claimed_for_places_that_were_not_checked():
    assert names(explained(deviating("kahan-sum"), "mean/*")) == ["kahan-sum@mean"]


def test_many_deviations_are_found_together():
    planted = ["back-substitution-sums-first", "kahan-sum@blanks", "kahan-sum@gini"]
    planted += ["kahan-sum@mean", "nan-as-null", "nan-for-zero-over-zero", "smallest-majority"]
    found = explained(deviating(*planted), seconds=AMPLE)
    assert (names(found), found.unexplained) == (planted, ())


@pytest.mark.parametrize("seed", range(8))
def test_a_random_set_is_named_so_as_to_predict_fresh_inputs(seed):
    planted = ports.random_set(seed)
    found = explained(deviating(*planted), seconds=AMPLE)
    assert (found.unexplained, ports.predicts(names(found), planted, seed)) == ((), True)


def test_a_search_out_of_time_confirms_nothing_and_says_so():
    found = explained(deviating(*HASKELL), "evaluate/*", fields=[("scores",)], seconds=-AMPLE)
    assert (found.confirmed, found.causes, found.rounding) == (False, (), ("evaluate/cinema",))
    assert "stopped at its limit" in found.notes[-1]


@pytest.mark.parametrize(
    "id", ["cross_validate/standardized", "nested/own-choices", "evaluate/cinema"]
)
def test_no_preview_drops_the_deviation_that_gave_the_answer(id):
    [case] = fixtures.load(only=[id])
    replay = Replay(SUITE.about(), [], ())
    for deviation in (each for each in SUITE.about().deviations.values() if "@" not in each.name):
        answer = replayed(SUITE, case, [deviation.name])
        clue = Evidence(SUITE.operations[case.op], case, answer, ()).whole
        point = replay.space.adding(replay.space.specified, [deviation])
        assert replay.reproduces(clue, point), deviation.name


def test_two_changes_that_undo_each_other_are_not_tried_for_ever():
    assert confirmed(explained(faulty("print-16-decimals"), "cross_validate/*", "mean/*")) == []
