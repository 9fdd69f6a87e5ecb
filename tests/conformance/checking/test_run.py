"""The shipped fixtures, the reference, and the steps that need it."""

import sys

import pytest

import conformance
from conformance import Status
from conformance.checking.earliest import earliest
from conformance.fixtures.case import Case
from conformance.result import CaseResult, EarliestFailure
from conformance.suite import Operation, Suite

SERVE = [sys.executable, "-m", "reference", "serve"]
KAHAN = [*SERVE, "--deviate", "kahan-sum@mean"]


def test_the_reference_agrees_in_process_and_as_a_port():
    for result in conformance.check(reference=True, profiles="core"), conformance.check(SERVE):
        (port,) = result.ports
        assert result.ok
        assert {(each.status, each.case.profile) for each in port.cases} == {(Status.AGREE, "core")}


def test_a_deviating_port_is_grouped_and_explained_unless_that_is_turned_off():
    only = ["mean/*", "cross_validate/*"]
    (port,) = conformance.check(KAHAN, only=only, profiles="core").ports
    assert port.earliest == (EarliestFailure("mean", ("cross_validate",)),)
    assert port.explanation.confirmed
    assert port.explanation.causes[0].deviation.name.startswith("kahan-sum")
    (plain,) = conformance.check(KAHAN, only=only, profiles="core", explain=False).ports
    assert plain.explanation is None
    assert [each.status for each in plain.cases] == [each.status for each in port.cases]


def test_an_accepted_deviation_is_required_as_well_as_allowed():
    options = {"only": "mean/*", "accept": "kahan-sum@mean", "explain": False}
    (port,) = conformance.check(KAHAN, **options).ports
    assert {each.status for each in port.cases} == {Status.AGREE, Status.ACCEPTED}
    assert conformance.check(SERVE, **options).exit_status == 1


def test_a_logic_deviation_cannot_be_accepted():
    result = conformance.check(reference=True, only="mean/*", accept="fp-fn-swapped")
    assert result.exit_status == 2
    assert "fp-fn-swapped" in result.ports[0].error


def test_failures_group_under_the_earliest_even_through_a_step_that_passes():
    uses = {"a": (), "b": ("a",), "c": ("b",), "d": (), "e": ("c", "d")}
    suite = Suite([Operation(op, "", {}, {}, dict, list, dict, uses=uses[op]) for op in uses])
    failing = [CaseResult(Case(op, op, {}), Status.DIFFER) for op in ("own", "e", "d", "c", "a")]
    assert earliest(suite, failing) == (
        EarliestFailure("a", ("c", "e")),
        EarliestFailure("d", ("e",)),
        EarliestFailure("own"),
    )


def test_a_command_given_as_one_string_is_refused():
    with pytest.raises(conformance.ConformanceError, match="list of words"):
        conformance.check("node port.js")


def test_the_package_exports_all_that_it_lists():
    assert all(callable(getattr(conformance, name)) for name in conformance.__all__)
    assert not hasattr(conformance, "nothing")


def test_an_empty_command_does_not_stand_for_the_configured_ports(project):
    project.configure()
    with pytest.raises(conformance.ConformanceError, match="list of words"):
        conformance.check([])
