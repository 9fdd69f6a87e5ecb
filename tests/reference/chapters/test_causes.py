"""A difference that is planted in a port's source is named."""

import json
import subprocess
import sys
from functools import partial

import pytest

from conformance.causes.explain import explain
from conformance.fixtures import Selection, mutation, select
from conformance.ports.answer import Output, Refusal, Transcript
from conformance.suite import Refused
from conformance.suite.answering import replayed
from reference import SUITE
from reference.chapter_deviations import DECLARED
from tests.checkout import ROOT
from tests.reference.chapters import planting

CASES = select(Selection(), ("chapters",)).cases


def answer_of(functions, case):
    try:
        return Output(json.loads(json.dumps(functions[case.op](**case.input))))
    except Refused as refused:
        return Refusal(str(refused))


def causes(port, *ops):
    """The confirmed ones, of a live port."""

    def ask(more):
        return Transcript({case.id: port(case) for case in more if case.profile == "chapters"})

    answered = [(case, port(case)) for case in CASES if case.op in ops]
    found = explain(SUITE, answered, foreign=False, ask_again=ask, seconds=20)
    assert found.unexplained == ()
    return [cause.deviation.name for cause in found.causes if cause.confirmed]


@pytest.mark.parametrize(
    ("difference", "op", "named"),
    [
        ("compensated stream sums", "scale", "kahan-sum@features.scale kahan-sum@mean"),
        ("compensated sum", "r2", "neumaier-sum"),
        ("compensated softmax total", "softmax", "kahan-sum@softmax._softmax"),
        ("compensated importances", "forest", "kahan-sum@forest._normalised"),
        ("bias last", "softmax_regression", "start-added-last@softmax._scores"),
        ("dot in two lanes", "lasso", "two-lane-sum@tables.dot"),
        ("gini by subtraction", "weighted_tree", "weighted-gini-by-subtraction"),
        ("gini with labels sorted", "weighted_tree", "weighted-gini-labels-sorted"),
        ("forest's gini with labels sorted", "forest", "gini-labels-sorted"),
        ("node weight in sorted order", "weighted_tree", "node-weight-in-sorted-order"),
        ("first seen mode", "mode", "unsorted@preparing.mode"),
        ("intercept by subtraction", "ridge", "intercept-by-subtraction"),
        ("columns, then rows", "pca", "jacobi-columns-then-rows"),
        ("stops at <=", "eigen", "or-equal@components.eigen.2"),
        ("last nearest centre", "kmeans", "last-of-equals@clusters._nearest"),
    ],
)
def test_a_planted_difference_is_confirmed(difference, op, named):
    port = partial(answer_of, planting.port(difference))
    assert sorted(causes(port, op)) == named.split()


def test_a_lasso_that_stops_at_scikit_learns_limit_fails():
    port = partial(answer_of, planting.port("1000 sweeps"))
    lasso = (case for case in CASES if case.op == "lasso" and case.refuses is None)
    assert [case.id for case in lasso if port(case) != case.answer] == ["lasso/slow-to-settle"]


def test_a_sum_that_is_named_without_a_place_holds_in_the_chapters():
    def port(case):
        return replayed(SUITE, case, ["neumaier-sum"])

    assert causes(port, "r2", "scale", "softmax") == ["neumaier-sum"]


@pytest.mark.parametrize("deviation", DECLARED, ids=lambda deviation: deviation.name)
def test_every_declared_deviation_fails_a_case_of_each_operation_where_it_first_shows(deviation):
    ops = {case.op for case in CASES if mutation.touches(SUITE, deviation, case.op)}
    assert ops
    for op in (op for op in ops if SUITE.built_on(op).isdisjoint(ops)):
        assert mutation.outcomes(SUITE, op, (deviation,)) != mutation.outcomes(SUITE, op, ())


@pytest.mark.parametrize(
    ("command", "rewrites"),
    [
        ("show", False),
        ("show kahan-sum", False),
        ("check --only mean/* --accept kahan-sum@gini {answers}", False),
        ("show chapters", True),
    ],
)
def test_the_chapters_are_rewritten_only_for_a_command_about_them(command, rewrites, tmp_path):
    answers = tmp_path / "wrong.jsonl"
    means = select(Selection(only=("mean/*",)), ("core",)).cases
    lines = (json.dumps({"id": case.id, "output": {"mean": 0.25}}) for case in means)
    answers.write_text("\n".join(lines))
    arguments = [each.format(answers=answers) for each in command.split()]
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "conformance", *arguments],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == int(command.startswith("check"))
    assert ("conformance.modules" in done.stderr) == rewrites
