import json
import sys

import pytest

import conformance
from conformance import fixtures
from conformance.fixtures.case import Case, FixtureFile
from conformance.suite.answering import replayed
from conformance.suite.loading import built_in
from tests.conformance.project import conformance as run


def tenths(total=0.30000000000000004, count=2, **more):
    return {"add/tenths": {"output": {"sum": total, "count": count, **more}}}


def test_an_ignored_field_may_differ_or_be_added(project):
    project.answer(tenths(count=3, seconds=1.5))
    assert project.check("--ignore", "count").exit_code == 1
    outcome = project.check("--ignore", "count", "--ignore", "sec*")
    assert (outcome.exit_code, "Ignored: count, sec*." in outcome.text) == (0, True)


def test_a_case_with_nothing_left_is_left_out_and_not_passed(project):
    outcome = project.check("--ignore", "text")
    assert (outcome.exit_code, "greet/japanese" in outcome.statuses) == (0, False)
    outcome = project.check("--ignore", "*")
    assert (outcome.exit_code, "leaves nothing" in outcome.text) == (2, True)


@pytest.mark.parametrize("option", ["--ignore=summ", "--rtol=summ=1"])
def test_a_path_that_matches_nothing_is_an_error(project, option):
    outcome = project.check(option)
    assert (outcome.exit_code, 'Did you mean "sum"' in outcome.text) == (2, True)


def test_the_paths_of_a_configured_port_serve_any_selection_and_options_add_to_them(project):
    project.configure('ignore = ["count"]\nmax-ulps = {"" = 9, sum = 1}')
    project.answer(tenths(0.3, count=3))
    outcome = project.run()
    assert (outcome.exit_code, "sum of add/tenths: 1 ULP" in outcome.text) == (0, True)
    assert project.run("--only", "greet/*").exit_code == 0
    assert project.run("--max-ulps", "0").exit_code == 0
    assert project.run("--max-ulps", "sum=0").exit_code == 1


def test_a_known_failure_holds_each_value_within_its_own_tolerance(project):
    expected = {"a": [1.0] * 20, "b": [1.0] * 20, "time": 0.0}
    files = [FixtureFile("core", "x", (Case("x/y", "x", {}, expected),))]
    fixtures.save(files, project.folder / "own", "record")

    def status(a, b, time, *more):
        answer = {"id": "x/y", "output": {"a": [a] * 20, "b": [b] * 20, "time": time}}
        project.results.write_text(json.dumps(answer))
        options = "--atol a=0.01 --atol b=1e-9 --ignore time --known known.yaml --fixtures own"
        return project.run("results.jsonl", *options.split(), *more).statuses["x/y"]

    assert status(2.0, 3.0, 1, "--update-known") == "known_failure"
    assert status(2.005, 3 + 5e-10, 2) == "known_failure"
    assert status(2.0, 3.005, 1) == "differ"
    assert status(2.05, 3.0, 1) == "differ"
    assert status(1.0, 1.0, 7) == "unexpected_pass"


def test_the_cause_is_found_whatever_an_ignored_field_holds(tmp_path):
    [case] = fixtures.load(only=["evaluate/cinema"])
    output = replayed(built_in(), case, ["intercept-last"]).value
    (tmp_path / "out").write_text(json.dumps(output | {"mean": {}, "seconds": 3}))
    result = conformance.check(
        results=tmp_path / "out", as_case=case.id, ignore=["mean", "seconds"]
    )
    found = result.ports[0].explanation
    assert [cause.deviation.name for cause in found.causes] == ["intercept-last"]
    assert (found.unexplained, found.forms) == ((), ())


@pytest.mark.parametrize(
    ("ignored", "status", "words"),
    [("f1", 0, "agree"), ("mse", 2, "matches nothing"), ("*", 2, "leaves nothing")],
)
def test_fuzzing_ignores_a_field_on_the_same_terms(ignored, status, words):
    port = [sys.executable, "-m", "reference", "serve", "--deviate", "f1-from-counts"]
    options = "--only", "classification", "--inputs", "30", "--seed", "0", "--ignore", ignored
    outcome = run("fuzz", *options, "--", *port)
    assert (outcome.exit_code, words in outcome.output) == (status, True)


def test_ignoring_for_one_run_takes_no_pin_out_of_a_gate(project):
    project.configure('known = "known.yaml"')
    project.answer(tenths(count=3))
    assert project.run("--update-known").exit_code == 0
    pins = (project.folder / "known.yaml").read_text()
    for_good = "conformance adopt mine --ignore count"
    outcome = project.run("--ignore", "count")
    assert (for_good in outcome.text, "--update-known" in outcome.text) == (True, False)
    outcome = project.run("--ignore", "count", "--update-known")
    assert (outcome.exit_code, for_good in outcome.text) == (2, True)
    assert (project.folder / "known.yaml").read_text() == pins
    assert run(*for_good.split()[1:]).exit_code == project.run().exit_code == 0
