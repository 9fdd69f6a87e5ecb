import json

import pytest

from conformance.suite.answering import reply
from reference import SUITE


def check(project, start, **more):
    fields = {"features": [[start + n] for n in range(3)], "targets": [1, 2, 3], "queries": []}
    expected = reply(SUITE, "linear", fields).value
    case = {"id": "linear/mine", "op": "linear", "input": fields, "expected": expected, **more}
    (project.folder / "own").mkdir()
    (project.folder / "own" / "linear.yaml").write_text(json.dumps([case]))
    return project.run("--fixtures", "own", "--reference")


def test_a_users_case_that_expects_rounding_error_passes_with_a_note(project):
    outcome = check(project, 1e9)
    assert outcome.exit_code == 0
    assert "linear/mine expects -0.0041943 for model.coefficients[0]" in outcome.text
    assert "exact arithmetic gives 1." in outcome.text


@pytest.mark.parametrize(("start", "more"), [(10.1, {}), (1e9, {"order_only": True})])
def test_a_sound_case_and_one_that_cancels_on_purpose_get_none(project, start, more):
    outcome = check(project, start, **more)
    assert (outcome.exit_code, "sure digits" in outcome.text) == (0, False)
