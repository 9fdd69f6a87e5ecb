"""A module that changes under its gate or its stored fixtures."""

import gc
import subprocess
import sys
import tomllib
from pathlib import Path

import psutil
import pytest

import conformance as library
from conformance.modules.running.guard import guarded
from conformance.suite.loading import load
from tests.conformance.project import conformance, words_of

HALF = "def half(x: float, less: float = 0.0) -> float:\n    return x / 2 - less\n"
TWICE = "def twice(x: float) -> float:\n    return x + x\n"
NEW = "def same(x: float) -> float:\n    return x\n"
PORT = """
import json, sys
ops = {"half": lambda x, less=0.0: x / 2 - less, "twice": lambda x: x + x, "same": lambda x: x}
for request in map(json.loads, sys.stdin):
    output = ops[request["op"]](**request["input"])
    print(json.dumps({"id": request["id"], "output": output}), flush=True)
"""
SUITE, COMMAND = ("--suite", "lib.py"), ("--", sys.executable, "port.py")
FUZZ = "fuzz", "--inputs", 5, "--seed", 1


@pytest.fixture
def module(suite_of):
    """Replaces the text of lib.py, whose port is right to begin with."""
    suite_of(HALF + TWICE, port=PORT)
    return Path("lib.py").write_text


@pytest.fixture
def gated(module):
    assert conformance("adopt", "mine", *SUITE, *COMMAND).exit_code == 0
    return module


@pytest.fixture
def stored(module):
    assert conformance("generate", *SUITE).exit_code == 0
    return module


def refusal(*words):
    done = conformance(*words)
    assert done.exit_code == 2, done.output
    return words_of(done.output)


def covers():
    return tomllib.loads(Path("conformance.toml").read_text())["port"]["mine"]["covers"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (HALF + "def twice(x): return x + x", "twice: it has no type hints."),
        (HALF, "twice: there is no public function or operation twice."),
        (HALF + TWICE.replace("x + x", "x + y"), "twice: it answered no generated input"),
        (HALF.replace("less: float", "less") + TWICE, "half.less: there is no such parameter, or"),
    ],
)
def test_a_gate_is_refused_once_something_that_it_covers_is_not_served(gated, text, said):
    gated(text)
    for command in (["check"], FUZZ, ["adopt", "mine"], ["check", "--update-known"]):
        assert said in refusal(*command)
    assert 'take it out of "covers" in conformance.toml' in refusal("check")
    with pytest.raises(library.ConformanceError, match=said):
        library.check()


def test_pytest_fails_on_a_gate_that_has_lost_a_function(gated):
    gated(HALF)
    words = [sys.executable, "-m", "pytest", "-q", "conformance.toml"]
    done = subprocess.run(words, capture_output=True, text=True)
    assert done.returncode != 0
    assert "twice: there is no public function" in done.stdout


def test_a_function_can_be_taken_out_of_a_gate_and_another_put_in(gated):
    assert covers() == ["half", "half.less", "twice"]
    gated(HALF + NEW)
    config = Path("conformance.toml")
    config.write_text(config.read_text().replace(', "twice"', ""))
    done = conformance("check")
    assert done.exit_code == 0
    assert 'not yet in "covers": same.' in done.output
    conformance("adopt", "mine")
    assert covers() == ["half", "half.less", "same"]


def test_fuzzing_names_what_is_not_served(module):
    module(HALF + "def twice(x): return x + x")
    assert "Left out, as not served: twice." in conformance(*FUZZ, *SUITE, *COMMAND).output


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (HALF + TWICE.replace("x + x", "x + x + 1"), ": the output was "),
        (HALF + "def twice(x): return x + x", "no longer answers it, since it has no type hints"),
        (HALF + TWICE + NEW, "same/ordinary: is new"),
        (HALF + TWICE.replace("x + x", "0.0 if x > 7e12 else x + x"), ": is new"),
    ],
)
def test_stale_fixtures_are_refused(stored, text, said):
    stored(text)
    for command in (["check"], FUZZ, ["adopt", "mine"]):
        message = refusal(*command, *SUITE, "--fixtures", "lib.fixtures", *COMMAND)
        assert said in message
        assert "Run: conformance generate --suite lib.py --out lib.fixtures" in message


def test_fixtures_outlive_an_edit_that_changes_no_case(stored):
    stored(f"# A comment.\n{TWICE}{HALF}def bare(x): return x")
    done = conformance("check", *SUITE, "--fixtures", "lib.fixtures", *COMMAND)
    assert done.exit_code == 0
    assert "Not served, for want of type hints: bare." in done.output


def test_one_file_is_not_stale_for_the_sake_of_another(stored):
    stored(HALF + NEW)
    part = "--fixtures", "lib.fixtures/core/half.yaml"
    assert conformance("check", *SUITE, *part, *COMMAND).exit_code == 0


def test_a_saved_finding_goes_stale_too(module):
    module(TWICE.replace("x + x", "x + x + 1"))
    assert conformance(*FUZZ, *SUITE, "--save", "found", *COMMAND).exit_code == 1
    assert conformance("check", *SUITE, "--fixtures", "found", *COMMAND).exit_code == 1
    module(TWICE)
    assert "Remove the file" in refusal("check", *SUITE, "--fixtures", "found", *COMMAND)


def test_a_program_that_checks_twice_sees_an_edit_to_a_neighbour(module):
    Path("factor.py").write_text("FACTOR = 2\n")
    module("from factor import FACTOR\n" + TWICE.replace("x + x", "x * FACTOR"))
    assert library.check(COMMAND[1:], suite="lib.py", explain=False)
    Path("factor.py").write_text("FACTOR = 3\n")
    assert not library.check(COMMAND[1:], suite="lib.py", explain=False)


def test_the_worker_of_an_older_version_ends_and_no_function_is_blamed_for_that(module):
    others = set(psutil.Process().children())
    assert load("lib.py").operations
    [worker] = set(psutil.Process().children()) - others
    module(HALF)
    load("lib.py")
    with guarded():
        gc.collect()
    assert not worker.is_running()


def test_the_built_in_suite_sets_a_modules_gate_aside(module):
    Path("port.py").write_text(
        PORT.replace("x + x", "x + x + 1").replace('"same": lambda x: x', '"echo": dict')
    )
    assert conformance("adopt", "mine", *SUITE, *COMMAND).exit_code == 0
    pins = Path("known-failures/mine.yaml").read_text()
    echo = "check", "--suite", "built-in", "--only", "echo/*"
    assert conformance(*echo).exit_code == 0
    assert "needs a file to write" in refusal(*echo, "--update-known")
    assert Path("known-failures/mine.yaml").read_text() == pins
