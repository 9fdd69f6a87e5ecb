import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.checkout import ROOT
from tests.conformance.project import words_of


def run_pytest(*words):
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]
    plugin = declared["pytest11"]["conformance"]
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", plugin, "-rA", "--strict-markers", *words]
    return subprocess.run(command, env=env, capture_output=True, text=True)


def test_it_loads_and_runs_nothing_unless_asked(project):
    project.configure()
    Path("test_own.py").write_text(
        "import sys\ndef test_own():\n"
        "    loaded = {name for name in sys.modules if name.startswith('conformance')}\n"
        "    assert loaded == {'conformance', 'conformance.plugin'}\n"
    )
    assert " 1 passed in" in run_pytest().stdout
    assert not Path("launches").exists()


def test_each_port_and_case_is_a_test_beside_the_users_own_and_a_port_launches_once(project):
    project.configure(name="first")
    project.configure(name="second")
    Path("test_own.py").write_text("def test_own(): pass")
    done = run_pytest("--conformance")
    assert (done.returncode, " 11 passed in" in done.stdout) == (0, True)
    assert "PASSED conformance.toml::second::add/tenths" in done.stdout
    assert len(project.launches()) == 2


@pytest.mark.parametrize(
    "words",
    [
        ["--conformance", "-k", "second and add/one"],
        ["--conformance-config=conformance.toml", "-k", "second and add/one"],
        ["conformance.toml::second::add/one"],
    ],
)
def test_a_port_is_asked_only_what_was_selected(project, words):
    project.configure(name="first")
    project.configure(name="second")
    project.answer({"greet/japanese": None})
    project.run("--update-known")
    Path("launches").unlink()
    assert run_pytest(*words).returncode == 0
    assert project.launches() == [["add/one"]]


def test_verdicts_and_messages_are_the_commands(project):
    project.configure()
    project.answer({"greet/japanese": None, "negate/half": None})
    project.run("--update-known")
    project.answer({"greet/japanese": None, "add/tenths": {"output": {"sum": 0.3, "count": 2}}})
    done, command = run_pytest("--conformance"), project.run()
    outcomes = {"agree": "PASSED", "known_failure": "XFAIL"}
    for case, status in command.statuses.items():
        assert f"{outcomes.get(status, 'FAILED')} conformance.toml::mine::{case}" in done.stdout
    for message in "expected 0.30000000000000004 actual 0.3 1 ULP", "--port mine --update-known":
        assert message in command.text
        assert message in words_of(done.stdout)


def test_a_fault_of_the_whole_run_fails_pytest(project):
    project.configure()
    project.answer({"negate/half": None})
    project.run("--update-known")
    known = Path("known-failures/mine.yaml")
    known.write_text(known.read_text() + "- {id: gone/case, fails: missing}\n")
    done = run_pytest("--conformance")
    assert (done.returncode, "is stale" in done.stdout) == (1, True)


@pytest.mark.parametrize(
    ("settings", "status", "message"),
    [('build = ["./no-such-compiler"]', 1, "no-such-compiler"), ("rtoll = 1", 2, "Did you mean")],
)
def test_a_port_that_cannot_be_checked_fails_with_the_reason(project, settings, status, message):
    project.configure(settings)
    done = run_pytest("--conformance")
    assert (done.returncode, message in done.stdout) == (status, True)
    assert "Traceback" not in done.stdout


def test_another_configuration_adds_to_the_usual_one(project):
    project.configure(name="other")
    Path("conformance.toml").rename("other.toml")
    words = "--conformance", "--conformance-config", "other.toml"
    assert " 5 passed in" in run_pytest(*words).stdout
    project.configure('build = ["./no-such-compiler"]')
    assert " 5 failed, 5 passed in" in run_pytest(*words).stdout


def test_asking_without_a_configuration_is_an_error(project):
    done = run_pytest("--conformance")
    assert (done.returncode, "Can't read conformance.toml" in done.stdout) == (2, True)


@pytest.mark.parametrize(
    "words",
    [
        ["--conformance-config", ".ci/conformance.toml"],
        ["--conformance-config", ".ci/conformance.toml", "--conformance-config", "good.toml"],
        ["--conformance-config", ".ci/conformance.toml", "--ignore", ".ci", "."],
        [".", ".ci/conformance.toml"],
    ],
)
def test_a_configuration_in_a_folder_that_pytest_passes_over_is_checked(project, words):
    project.configure()
    good = Path("conformance.toml").rename("good.toml").read_text()
    Path(".ci").mkdir()
    Path(".ci/conformance.toml").write_text(good.replace('"cases"', '"../cases"'))
    Path("test_own.py").write_text("def test_own(): pass")
    done = run_pytest(*words)
    assert (done.returncode, " 5 failed, " in done.stdout) == (1, True)
    assert "FAILED .ci/conformance.toml::mine::add/one" in done.stdout


def test_a_port_that_accepts_any_rounding_gets_no_test_of_order_alone(project):
    command = [sys.executable, "-m", "reference", "serve", "--deviate", "reversed-sum"]
    table = f'[port.mine]\ncommand = {json.dumps(command)}\naccept = ["any-rounding@mean"]\n'
    Path("conformance.toml").write_text(table)
    done = run_pytest("--conformance", "-k", "mean/")
    assert (done.returncode, "::mean/tenths" in done.stdout) == (0, True), done.stdout
    assert "::mean/cancellation" not in done.stdout


def test_a_guessed_encoding_is_among_the_warnings_of_a_run_that_passes(project):
    project.configure()
    Path("conformance.toml").write_bytes(b"# Am\xe9lie\n" + Path("conformance.toml").read_bytes())
    done = run_pytest("--conformance")
    assert done.returncode == 0
    assert "conformance.toml is not Unicode, and was read as Windows-1252" in done.stdout
    assert "give --conformance-encoding" in done.stdout
    done = run_pytest("--conformance", "--conformance-encoding", "latin-1")
    assert (done.returncode, "not Unicode" in done.stdout) == (0, False)
