"""A cause is confirmed only by a test that it could have failed."""

import statistics

import pytest

from benchmarks.planting import ports
from benchmarks.planting.faulty import PLANTABLE
from conformance.ports.answer import Output, Refusal
from tests.conformance.causes.asking import cases, confirmed, deviating, explained, faulty, names

BOTH = pytest.mark.parametrize("live", [False, True], ids=["recorded", "live"])


def median(case, answer):
    refused = isinstance(answer, Refusal)
    return answer if refused else Output({"mean": statistics.median(case.input["values"])})


@BOTH
def test_a_median_is_not_taken_for_a_mean_that_is_printed_short(live):
    found = explained(deviating(mean=median), "mean/tenths", live=live)
    assert (found.confirmed, confirmed(found)) == (False, [])


def test_one_value_suggests_a_cause_and_a_live_port_then_confirms_it():
    port = deviating("reversed-sum@mean")
    recorded, live = (explained(port, "mean/tenths", live=live) for live in (False, True))
    assert (bool(recorded.causes), confirmed(recorded), recorded.unexplained) == (True, [], ())
    assert (live.confirmed, names(live), live.answers) == (True, ["reversed-sum@mean"], 1)
    assert live.causes[0].cases == ("mean/tenths",)


@pytest.mark.parametrize("fields", [[("mean",)], [("mean",), ("folds",)], [("scores", "mae", 1)]])
def test_final_means_or_one_score_give_only_a_suggestion(fields):
    found = explained(deviating("doolittle-lu"), "evaluate/*", fields=fields)
    assert (bool(found.causes), confirmed(found), found.unexplained) == (True, [], ())


def test_a_rival_that_other_inputs_would_part_from_it_leaves_a_cause_unconfirmed():
    found = explained(deviating("remainder-all-to-last"), "evaluate/survived")
    assert (len(found.causes), bool(found.alternatives), confirmed(found)) == (1, True, [])


def test_a_port_that_fails_on_further_questions_keeps_its_explanation():
    port, stored = deviating("gauss-jordan"), {case.id for case in cases("solve/*")}
    found = explained(lambda c: port(c) if c.id in stored else Refusal("no"), "solve/*", live=True)
    assert confirmed(found) == ["gauss-jordan"]


@pytest.mark.parametrize("fault", PLANTABLE)
def test_a_fault_from_outside_the_catalogue_fails_a_small_case(fault):
    small = [case for case in cases() if len(repr(case.input)) < 4000]
    assert any(ports.differs(case, faulty(fault)(case)) for case in small)


@BOTH
@pytest.mark.parametrize(
    ("fault", "glob"),
    [
        ("rejects-too-little", "random_ints/*"),
        ("never-stays-put", "shuffle/wide-seed"),
        ("skips-last-swap", "shuffle/last-swap"),
        ("cuts-rounded-up", "evaluate/*"),
        ("cuts-rounded-up", "kfold/*"),
        ("sorted-sum", "mean/*"),
        ("sorted-sum", "evaluate/*"),
        ("gini-by-count", "tree/*"),
        ("rounds-twice", "fixed/*"),
        ("fifteen-digits-half-up", "fixed/*"),
        ("scaled-half-even", "fixed/*"),
        ("pivot-limit-epsilon", "solve/*"),
        ("extended-sum", "evaluate/*"),
        ("extended-sum", "[mprt][ero]*"),  # The sums of mean, prepare, regression, roc and tree.
    ],
)
def test_a_near_miss_of_a_deviation_is_not_confirmed_as_it(fault, glob, live):
    assert confirmed(explained(faulty(fault), glob, live=live)) == []


@BOTH
def test_an_unknown_habit_in_one_operation_hides_no_sum_in_the_others(live):
    def off(case, answer):
        model = getattr(answer, "value", {}).get("model", {})
        if "impurity" not in model:
            return answer
        return Output({**answer.value, "model": {**model, "impurity": model["impurity"] + 3e-16}})

    port = deviating("reversed-sum", tree=off)
    found = explained(port, "mean/*", "regression/*", "tree/*", live=live)
    assert confirmed(found) == ["reversed-sum@errors", "reversed-sum@mean"]
