import math
import statistics

import numpy as np
import pytest

from benchmarks.planting.solvers import FAULTY, HONEST
from conformance.comparison import compare
from conformance.rounding import bound_of
from conformance.suite import Draw
from conformance.suite.answering import answer
from conformance.values.bound import Bound, Doubt, Unsure
from reference import SUITE
from tests.conformance.rounding.plain import called, case_of


def bound(op, deviations=(), **fields):
    return bound_of(SUITE, case_of(SUITE.operations[op], **fields), deviations)


def test_one_rounding_has_room_for_about_a_hundred():
    assert 25 < bound("mean", values=[1, 2, 2]).rooms["mean",] / math.ulp(5 / 3) < 125


def test_what_was_exact_or_only_copied_has_no_room():
    assert bound("mean", values=[0.1]).rooms == {}
    assert bound("mean", values=[1, 2]).rooms == bound("echo", value=0.1).rooms == {}


def test_counts_and_thresholds_have_no_room():
    rows = [[0.1], [0.2], [0.3], [0.4], [0.7]]
    found = bound("tree", features=rows, targets=[0, 0, 1, 0, 1], max_depth=1, queries=rows)
    assert (found.doubt, list(found.rooms)) == (None, [("model", "impurity")])


def test_cancellation_widens_the_bound_and_then_ends_it():
    assert 7 < bound("mean", values=[1e7, 0.1, -1e7]).digits < 9
    lost = bound("mean", values=[1e16, 1, -1e16])
    assert (lost.doubt, lost.rooms) == (Doubt(Unsure.DIGITS, "mean"), {})


def test_a_sum_is_exact_only_if_it_is_so_in_any_order():
    assert bound("mean", values=[1e16, -1e16, 1]).doubt == Doubt(Unsure.DIGITS, "mean")
    assert 7 < bound("mean", values=[1e7, -1e7, 0.1]).digits < 9
    assert bound("mean", values=[1e7, -1e7, 0.5, 0.25]) == Bound()


def test_an_exact_zero_is_measured_against_its_neighbours():
    found = bound("solve", matrix=[[0.1, 0.7], [0.3, 0.2]], rhs=[0.7, 0.2])
    assert found.doubt is None
    assert 0 < found.rooms["solution", 0] < 1e-12


def test_digits_that_are_lost_to_underflow_count():
    assert bound("mean", values=[5e-324, 1.5e-323]) == Bound()
    assert 4 < bound("solve", matrix=[[0.3]], rhs=[1e-318]).digits < 7
    assert bound("solve", matrix=[[0.3]], rhs=[1e-322]).doubt.reason is Unsure.DIGITS


def test_a_pivot_on_the_limit_is_a_choice():
    assert bound("solve", matrix=[[1e-12]], rhs=[1]).doubt == Doubt(Unsure.CHOICE)


@pytest.mark.parametrize("base", [0.0, 12345.0, 1e8])
def test_a_jump_is_a_choice_however_many_digits_it_leaves(base):
    suite, case = called(lambda x: base + math.floor(x * 10) / 100, x=0.7)
    assert bound_of(suite, case).doubt == Doubt(Unsure.CHOICE)


def test_equal_computations_stay_tied():
    suite, case = called(lambda x: [x / 3 == x / 3, x * 0.1 - 0.1 * x], x=0.7)
    assert bound_of(suite, case).doubt is None


@pytest.mark.parametrize(
    "function",
    [
        lambda x: sum(each for each in x),
        lambda x: math.fsum(x),
        lambda x: math.exp(x[0]),
        lambda x: x[0] ** 1.5,
        lambda x: math.sqrt(x[0]),
        lambda x: statistics.stdev(x),
        lambda x: float(np.array(x).mean()),
        lambda x: float(np.array(x) @ np.array(x)),
        lambda x: float(np.log(x)[1]),
        lambda x: float(np.linalg.solve(np.diag(x), x)[0]),
    ],
)
def test_a_call_into_a_library_gets_a_narrow_bound(function):
    suite, case = called(function, x=[0.1, 0.7, 0.4])
    assert 1e-15 < bound_of(suite, case).rooms[()] / abs(case.expected) < 2e-13


@pytest.mark.parametrize("function", [max, lambda x: -abs(sorted(x)[1]), statistics.median_low])
def test_a_call_that_only_chooses_gets_none(function):
    assert bound_of(*called(lambda x: function(x), x=[0.1, 0.7, 0.4])).rooms == {}


def test_the_bound_follows_the_deviations():
    fields = {"values": [1e16, 1, -1e16, 3]}
    assert bound("mean", ["neumaier-sum"], **fields) == bound("mean", **fields)
    system = {"matrix": [[0.3, 0.7], [0.9, 0.2]], "rhs": [0.1, 0.6]}
    assert bound("solve", ["gauss-jordan"], **system) != bound("solve", **system)


@pytest.mark.parametrize("op", ["solve", "linear"])
def test_honest_solvers_stay_within_it_and_faulty_ones_do_not(op):
    operation = SUITE.operations[op]
    cases = [case_of(operation, **operation.generate(Draw.seeded(n, 12))) for n in range(40)]
    bounded = [(c, b) for c in cases if c.refuses is None and not (b := bound_of(SUITE, c)).doubt]
    assert len(bounded) >= 15

    def failures(rules):
        said = [getattr(answer(operation, case.input, rules), "value", None) for case, _ in bounded]
        pairs = zip(bounded, said, strict=True)
        return sum(compare(c.expected, value, bound=b).differing > 0 for (c, b), value in pairs)

    assert list(map(failures, HONEST.values())) == [0, 0]
    assert min(map(failures, FAULTY.values())) > 0.7 * len(bounded)
