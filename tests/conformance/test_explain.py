import itertools
from dataclasses import replace

import pytest

from benchmarks.planting import ports
from benchmarks.planting.faults import FAULTS, planted
from conformance.answer import Malformed, Output, Transcript
from conformance.case import Case
from conformance.explain import explain
from conformance.witness import expected_answer
from reference.deviations import rules_for
from reference.rules import SPECIFICATION

HASKELL = ["gauss-jordan", "intercept-last"]
AMPLE = 60  # Seconds, so that a slow machine finds what a fast one does.


def cases(*ops):
    return [case for case in ports.core_cases() if case.op in ops or not ops]


def answers(habits, *ops):
    return [(case, ports.answer(rules_for(habits), case)) for case in cases(*ops)]


def names(explanation):
    return [cause.deviation.name for cause in explanation.causes]


def changed(answered, id, answer):
    return [(case, answer if case.id == id else given) for case, given in answered]


def test_all_of_core_leaves_one_set():
    found = explain(answers(HASKELL), seconds=AMPLE)
    assert (found.confirmed, names(found), found.alternatives) == (True, HASKELL, ())
    assert (found.answers, found.unexplained) == (len(cases()), ())
    assert all(0 < cause.values <= found.values for cause in found.causes)


def test_per_fold_scores_alone_confirm_a_cause_and_list_what_fits_as_well():
    found = explain(answers(HASKELL, "evaluate"), fields=[("scores",)], seconds=AMPLE)
    assert (found.confirmed, names(found)) == (True, HASKELL)
    assert found.alternatives == (("gauss-jordan-swap", "intercept-last"),)


@pytest.mark.parametrize("fields", [[("mean",)], [("mean",), ("folds",)], [("scores", "mae", 1)]])
def test_final_means_or_one_score_give_only_a_suggestion(fields):
    found = explain(answers(["doolittle-lu"], "evaluate"), fields=fields, seconds=AMPLE)
    assert found.causes
    assert (found.confirmed, found.unexplained) == (False, ())


def test_a_cause_that_only_means_show_is_not_confirmed_by_other_cases():
    found = explain(
        answers(["doolittle-lu"], "evaluate", "mean"), fields=[("mean",)], seconds=AMPLE
    )
    assert found.causes
    assert not found.confirmed


def test_one_sum_everywhere_counts_as_one():
    assert names(explain(answers(["neumaier-sum"]), seconds=AMPLE)) == ["neumaier-sum"]


def test_many_habits_are_found_together():
    habits = ["back-substitution-sums-first", "kahan-sum@blanks", "kahan-sum@gini"]
    habits += ["kahan-sum@mean", "nan-as-null", "nan-for-zero-over-zero", "smallest-majority"]
    found = explain(answers(habits), seconds=AMPLE)
    assert (found.confirmed, names(found)) == (True, habits)


@pytest.mark.parametrize("seed", range(12))
def test_a_random_set_is_confirmed_rightly(seed):
    habits = ports.random_set(seed)
    assert any(ports.within(s, habits) for s in ports.check_habits(habits, cases()).confirmed_sets)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_from_outside_the_catalogue_fails_a_small_case(fault):
    small = [case for case in cases() if len(repr(case.input)) < 4000]
    with planted(fault):
        assert any(ports.differs(case, ports.answer(SPECIFICATION, case)) for case in small)


@pytest.mark.parametrize(
    "fault",
    ["rejects-too-little", "proportional-cuts", "sorted-sum", "auc-from-counts", "gini-by-count"],
)
def test_a_near_miss_of_a_deviation_is_given_no_cause(fault):
    found = ports.check_fault(fault, cases()).explanation
    assert (found.confirmed, found.causes) == (False, ())
    assert found.unexplained


def test_without_a_fit_it_gives_what_is_explained_and_the_smallest_case_left():
    answered = changed(answers(HASKELL), "solve/singular", Output({"solution": [0, 0]}))
    answered = changed(answered, "fixed/tie-down", Output({"text": "?"}))
    found = explain(answered, seconds=AMPLE)
    assert (found.confirmed, names(found)) == (False, HASKELL)
    assert found.unexplained == ("fixed/tie-down", "solve/singular")
    assert "linear" in found.explained
    assert "solve" not in found.explained


def test_another_generator_gets_advice():
    found = ports.check_fault("low-bits", cases("evaluate", "cross_validate")).explanation
    assert any("cross_validate takes folds as input" in note for note in found.notes)


def test_a_search_out_of_time_confirms_nothing_and_says_so():
    found = explain(answers(HASKELL, "evaluate"), seconds=-AMPLE)
    assert (found.confirmed, found.unexplained) == (False, ("evaluate/cinema",))
    assert "stopped at its limit" in found.notes[-1]


def test_a_port_that_answers_otherwise_a_second_time_is_reported_as_such():
    def again(asked):
        return Transcript({case.id: expected_answer(case) for case in asked})

    found = explain(answers(["smallest-majority"], "tree"), ask_again=again)
    assert (found.confirmed, found.causes) == (False, ())
    assert "tree/tied-vote" in found.unsteady


@pytest.mark.parametrize("habits", [[], ["reversed-sum@mean"]])
def test_a_malformed_answer_is_never_covered_by_a_confirmed_cause(habits):
    found = explain(changed(answers(habits, "mean"), "mean/one", Malformed("twice")))
    assert (found.confirmed, found.unexplained) == (False, ("mean/one",))


def test_a_case_that_is_not_the_references_stays_unexplained():
    own = Case("median/a", "median", {"values": [1]}, {"median": 1})
    recorded = replace(cases("mean")[0], expected={"mean": 7.0})
    for case, habits in itertools.product((own, recorded), ([], ["reversed-sum@mean"])):
        found = explain([*answers(habits, "mean")[1:], (case, Output({"mean": 0.2}))])
        assert (found.confirmed, found.unexplained) == (False, (case.id,))
