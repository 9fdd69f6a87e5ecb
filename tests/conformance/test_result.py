import pytest

import conformance
from conformance.causes.explanation import Form
from conformance.result import Result, StrayAnswer


def checked(project, changes):
    project.answer(changes)
    return conformance.check(results=project.results, fixtures="cases", explain=False)


def test_a_check_that_could_not_be_made_is_false():
    result = conformance.check(["no-such-port"], only="mean/tenths")
    assert not result
    assert not result.ports[0]
    assert not Result(())


def test_a_result_and_its_parts_are_true_only_if_they_pass(project):
    assert checked(project, {})
    result = checked(project, {"add/one": None})
    [port] = result.ports
    assert not result
    assert not port
    assert [each.case.id for each in port.cases if not each] == ["add/one"]
    assert [each.case.id for each in port.cases if not each.status] == ["add/one"]


@pytest.mark.parametrize(
    ("id_", "answer", "form"),
    [
        ("add/empty", {"output": 0}, Form.NOT_REFUSED),
        ("add/one", {"error": "no"}, Form.REFUSED),
        ("add/one", {"ouptut": 0}, Form.MALFORMED),
        ("add/one", {"output": 0}, None),
    ],
)
def test_a_failure_of_form_is_data(project, id_, answer, form):
    [failed] = [each for each in checked(project, {id_: answer}).ports[0].cases if not each]
    assert (failed.case.id, failed.status, failed.form) == (id_, "differ", form)


def test_a_misspelt_id_is_data(project):
    [port] = checked(project, {"add/one": None, "add/onee": {"output": 0}}).ports
    assert port.unasked == ("add/onee",)
    assert [each.stray for each in port.cases if not each] == [StrayAnswer("add/onee", 5)]
