"""Each failing case gets one home."""

import itertools
from dataclasses import replace

import pytest

from benchmarks.planting import ports
from conformance.causes.explain import explain
from conformance.causes.explanation import Form, Inherited
from conformance.checking.earliest import earliest
from conformance.checking.judging import judge_case
from conformance.comparison import Tolerance
from conformance.fixtures.case import Case
from conformance.ports.answer import Malformed, Output, Refusal, Transcript, Unsupported
from conformance.result import EarliestFailure
from reference import SUITE
from tests.conformance.causes.asking import (
    HASKELL,
    cases,
    confirmed,
    deviating,
    explained,
    faulty,
    names,
)


def never_refusing(case, answer):
    return Output({}) if isinstance(answer, Refusal) else answer


def edited(change):
    return lambda _, answer: Output(change(answer.value)) if isinstance(answer, Output) else answer


def forms(found):
    return {(each.form, each.op, each.fields) for each in found.forms}


def test_causes_that_reproduce_every_answer_are_confirmed_with_their_cases():
    port = deviating(*HASKELL)
    found = explained(port)
    assert (found.confirmed, names(found), found.alternatives) == (True, HASKELL, ())
    assert (found.answers, found.unexplained) == (len(cases()), ())
    assert all(0 < cause.values <= found.values for cause in found.causes)
    failing = {case.id for case in cases() if ports.differs(case, port(case))}
    assert {id for cause in found.causes for id in cause.cases} == failing
    assert not any(id.startswith("solve/") for id in found.causes[1].cases)


def test_a_missing_refusal_and_an_odd_answer_hide_no_cause():
    def odd(case, answer):
        wrong = Output({"solution": [7.0]}) if case.id == "solve/one-unknown" else answer
        return never_refusing(case, wrong)

    found = explained(deviating(*HASKELL, solve=odd), "solve/*", "linear/*")
    assert (found.confirmed, confirmed(found)) == (False, HASKELL)
    assert found.unexplained == ("solve/one-unknown",)
    assert forms(found) == {(Form.NOT_REFUSED, "solve", ())}
    assert found.explained == ("linear",)


def test_a_missing_field_is_said_once_and_the_others_are_still_evidence():
    without = edited(lambda scores: {"rmse": scores["rmse"], "mae": scores["mae"]})
    found = explained(deviating("reversed-sum@errors", regression=without), "regression/*")
    assert forms(found) == {(Form.MISSING_FIELD, "regression", ("mse",))}
    assert (confirmed(found), found.unexplained) == (["reversed-sum@errors"], ())


def test_a_flaw_of_form_hides_no_wrong_value():
    wrong = edited(lambda scores: {"rmse": scores["rmse"] + 7, "mae": scores["mae"]})
    found = explained(deviating(regression=wrong), "regression/even-errors")
    assert (found.forms, found.unexplained) == ((), ("regression/even-errors",))


@pytest.mark.parametrize(
    ("glob", "change", "form", "fields"),
    [
        ("random_ints/*", lambda v: {"values": v["values"] or None}, Form.NULL_FOR_EMPTY, "values"),
        ("mean/*", lambda v: v if v["mean"] else {}, Form.EMPTY_LEFT_OUT, "mean"),
        ("mean/*", lambda v: {**v, "n": 1}, Form.EXTRA_FIELD, "n"),
        ("shuffle/*", lambda v: {"order": [*map(str, v["order"])]}, Form.NUMBER_AS_TEXT, "order"),
        (
            "report/*",
            lambda v: {"text": "".join(v["text"].splitlines(True)[:-2])},
            Form.MISSING_LINES,
            "text",
        ),
        (
            "prepare/*",
            lambda v: {**v, "features": [row[::-1] for row in v["features"]]},
            Form.COLUMN_ORDER,
            "features",
        ),
    ],
)
def test_another_form_is_one_finding(glob, change, form, fields):
    op = glob.partition("/")[0]
    found = explained(deviating(**{op: edited(change)}), glob)
    assert (forms(found), found.causes, found.unexplained) == ({(form, op, (fields,))}, (), ())


def test_a_missing_operation_is_a_finding():
    found = explained(deviating("half-up", roc=lambda *_: Unsupported()), "fixed/*", "roc/*")
    assert forms(found) == {(Form.UNSUPPORTED, "roc", ())}


def test_an_unknown_generator_leaves_the_rest_right_given_its_shuffle():
    port, globs = faulty("low-bits"), ("shuffle/*", "kfold/*", "evaluate/*", "tree/*")
    found = explained(port, *globs)
    assert {id.partition("/")[0] for id in found.unexplained} == {"shuffle"}
    by_op = {each.ops: {id.partition("/")[0] for id in each.cases} for each in found.inherited}
    assert (by_op, found.causes) == ({("shuffle",): {"kfold"}, ("kfold",): {"evaluate"}}, ())


def test_a_cause_is_found_behind_the_ports_own_folds():
    port = deviating("ruby-shuffle", *HASKELL)
    unknown = replace(SUITE, declarations=[d for d in SUITE.declarations if not is_generator(d)])
    found = explain(unknown, [(case, port(case)) for case in cases("evaluate/*")], seconds=2)
    assert names(found) == HASKELL
    assert found.inherited == (Inherited(("kfold",), ("evaluate/cinema", "evaluate/survived")),)


def is_generator(declared):
    return getattr(declared, "kind", "") == "convention"


def test_a_live_port_is_asked_for_its_own_fits():
    found = explained(faulty("least-squares-library"), "cross_validate/line", live=True)
    assert found.inherited == (Inherited(("linear",), ("cross_validate/line",)),)


def test_recorded_fits_are_right_only_given_their_own_weights():
    def doubled(case, answer):
        if isinstance(answer, Refusal):
            return answer
        if case.op == "solve":
            return Output({"solution": [2 * x for x in answer.value["solution"]]})
        model, predictions = answer.value.values()
        weights = [2 * weight for weight in model["coefficients"]]
        model = {"intercept": 2 * model["intercept"], "coefficients": weights}
        return Output({"model": model, "predictions": [2 * x for x in predictions]})

    port = deviating(solve=doubled, linear=doubled)
    assert explained(port, "linear/line").inherited == ()
    found = explained(port, "solve/exact", "linear/line")
    assert found.inherited == (Inherited(("solve",), ("linear/line",), "weights"),)


def test_an_operation_that_agrees_is_never_blamed():
    found = explained(faulty("seed-zero-unshuffled"), "shuffle/*", "kfold/*")
    assert (found.inherited, "kfold/published" in found.unexplained) == ((), True)


def test_a_step_is_first_only_for_the_cases_that_it_changes():
    port = deviating("round-robin-folds", "depth-one-more", random_ints=never_refusing)
    chosen = cases("random_ints/*", "kfold/*", "tree/depth*", "evaluate/cinema")
    found = explain(SUITE, [(case, port(case)) for case in chosen])
    results = [judge_case(case, port(case), Tolerance()) for case in chosen]
    first = earliest(SUITE, results, found)
    assert set(first) == {EarliestFailure("kfold", ("evaluate",)), EarliestFailure("tree")}


def test_only_what_is_new_is_a_cause():
    port = deviating("gauss-jordan", "half-up")
    failing = {case.id for case in cases("fixed/*") if ports.differs(case, port(case))}
    found = explained(port, "solve/*", "fixed/*", accepted=["gauss-jordan"], failing=failing)
    assert (names(found), found.refuted, found.unexplained) == (["half-up"], (), ())


def test_an_accepted_deviation_that_the_port_lacks_is_refuted():
    found = explained(deviating(), "solve/*", accepted=["gauss-jordan"], failing={"solve/exact"})
    assert (found.causes, found.refuted) == ((), ("gauss-jordan",))


@pytest.mark.parametrize("count", [2, 3], ids=["one place is new", "all are accepted"])
def test_one_odd_answer_refutes_no_accepted_deviation(count):
    sums = [f"neumaier-sum@{place}" for place in ("mean", "gini", "errors")]
    usual, accepted = deviating(*sums), sums[:count]

    def port(case):
        return Output({"mean": 0.25}) if case.id == "mean/tenths" else usual(case)

    found = explained(port, "mean/*", "regression/*", accepted=accepted)
    assert (found.refuted, "mean/tenths" in found.unexplained) == ((), True)


def test_a_port_that_answers_otherwise_a_second_time_is_reported_as_such():
    answered = [(case, deviating("smallest-majority")(case)) for case in cases("tree/*")]
    found = explain(SUITE, answered, ask_again=lambda c: Transcript({x.id: x.answer for x in c}))
    assert (found.confirmed, found.causes) == (False, ())
    assert "tree/tied-vote" in found.unsteady


@pytest.mark.parametrize("deviations", [[], ["reversed-sum@mean"]])
def test_a_malformed_answer_is_never_covered_by_a_confirmed_cause(deviations):
    twice = deviating(*deviations, mean=lambda c, a: Malformed("x") if c.id == "mean/one" else a)
    found = explained(twice, "mean/*")
    assert (found.confirmed, found.unexplained) == (False, ("mean/one",))


def test_a_case_that_is_not_the_references_stays_unexplained():
    own = Case("median/a", "median", {"values": [1]}, {"median": 1})
    recorded = replace(cases("mean/*")[0], expected={"mean": 7.0})
    for case, deviations in itertools.product((own, recorded), ([], ["reversed-sum@mean"])):
        others = [(each, deviating(*deviations)(each)) for each in cases("mean/*")[1:]]
        found = explain(SUITE, [*others, (case, Output({"mean": 0.2}))])
        assert (found.confirmed, found.unexplained) == (False, (case.id,))
