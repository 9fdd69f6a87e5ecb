import math

import pytest

from benchmarks.planting.solvers import FAULTY, HONEST
from conformance.causes.explain import explain
from conformance.fixtures import Selection, select
from conformance.suite.answering import answer
from conformance.suite.steps import Rules
from conformance.values.bound import Unsure
from reference import SUITE

CASES = {case.id: case for case in select(Selection(), ("core",)).cases}


def explained(rules, *ids, accepted=()):
    cases = [CASES[id] for id in ids]
    answers = [answer(SUITE.operations[case.op], case.input, rules) for case in cases]
    return explain(SUITE, list(zip(cases, answers, strict=True)), accepted=accepted)


def test_a_more_accurate_solver_is_rounding():
    ids = "linear/not-centred", "linear/three-features"
    found = explained(HONEST["exact"], *ids)
    assert (found.rounding, found.unexplained, found.confirmed) == (ids, (), False)


def test_a_small_offset_is_told_how_many_times_too_far_it_is():
    found = explained(FAULTY["off-by-1e-11"], "solve/one-unknown", "solve/smallest-pivot")
    assert found.rounding == ()
    distances = {each.case: each for each in found.distances}
    assert 100 < distances["solve/one-unknown"].too_far < 1000
    pivot = distances["solve/smallest-pivot"]
    assert (pivot.too_far, pivot.doubt.reason) == (math.inf, Unsure.CHOICE)


@pytest.mark.parametrize("accepted", [(), ("python-shuffle",)])
def test_the_bound_is_taken_around_the_replay_under_the_ports_deviations(accepted):
    rules = Rules(SUITE.rules(["python-shuffle"]).replaced | HONEST["exact"].replaced)
    found = explained(rules, "evaluate/cinema", accepted=accepted)
    assert found.rounding == ("evaluate/cinema",)
