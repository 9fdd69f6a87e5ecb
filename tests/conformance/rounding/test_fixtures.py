"""The shipped cases mean something, and under `any-rounding` they still catch every bug."""

import pytest

from benchmarks import rounding
from conformance.fixtures import Selection, select
from conformance.result import Status
from conformance.rounding import bound_of
from reference import SUITE


def test_every_case_of_core_has_a_bound_or_is_marked_as_testing_order_alone():
    cases = select(Selection(), ("core",)).cases
    unbounded = {c.id for c in cases if not c.order_only and bound_of(SUITE, c).doubt}
    # These two lie on either side of the limit on pivots, and every solver can match them.
    assert unbounded == {"solve/smallest-pivot", "solve/pivot-too-small"}


def test_every_slug_that_is_marked_is_a_cases():
    marked = {case.id for case in select(Selection(), ("all",)).cases if case.order_only}
    operations = SUITE.operations.values()
    assert marked == {f"{each.name}/{slug}" for each in operations for slug in each.order_only}


def test_every_logic_deviation_fails():
    logic = rounding.logic_deviations()
    assert len(logic) > 50
    assert [each.name for each in logic if not rounding.is_caught(each)] == []


@pytest.mark.parametrize(
    "port", [("exact",), *(("lapack", core_type) for core_type in rounding.CORE_TYPES)]
)
def test_an_honest_solver_passes(port):
    result = rounding.checked(*port)
    assert [each.case.id for each in result.ports[0].cases if not each] == []
    assert sum(each.status is Status.WITHIN_TOLERANCE for each in result.ports[0].cases) > 20


@pytest.mark.parametrize("solver", rounding.FAULTY)
def test_a_faulty_solver_fails_each_operation(solver):
    [port] = rounding.checked(solver).ports
    assert {each.case.op for each in port.cases if not each} == set(rounding.OPS)
