"""What only a whole process shows: its streams, its death and its imports."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from conformance import fixtures
from conformance.checking import run as checking
from conformance.checking.known import reader
from tests.conformance.project import CONFORMANCE, PORT, conformance, launch

RECORDED = ["check", "--no-explain", "--fixtures", "cases", "results.jsonl"]
HEAVY = {"numpy", "deepdiff", "jsonschema", "jinja2", "tqdm", "pytest"}

# Dies without any clean-up at the nth thing that it does to a file in the current folder.
DYING = """
import os, sys
from conformance.commands.main import main
left = int(sys.argv.pop(1))
def die(frame, event, function):
    global left
    if event == "c_return" and function.__name__ in ("open", "write", "fsync", "replace", "unlink"):
        if function.__module__ or "Buffered" in function.__qualname__:
            left -= 1
            if left < 0:
                os._exit(9)
def arm(event, arguments):
    if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        if os.path.abspath(str(arguments[0])).startswith(os.getcwd()):
            sys.setprofile(die)
sys.addaudithook(arm)
main()
"""


@pytest.mark.parametrize("words", [["export"], ["show"], ["check", "--reference", "--only=mean/*"]])
def test_a_closed_pipe_is_quiet_and_is_not_a_pass(words):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*CONFORMANCE, *words], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp932"])
def test_a_terminal_without_utf8_gets_the_same_verdict(project, encoding):
    project.answer({"greet/japanese": {"output": {"text": "😀"}}})
    env = os.environ | {"PYTHONIOENCODING": encoding}
    done = launch(*RECORDED, env=env)
    assert (done.returncode, done.stderr, b"greet/japanese" in done.stdout) == (1, b"", True)
    assert launch("show", "greet/japanese", "--fixtures=cases", env=env).returncode == 0


@pytest.mark.parametrize(
    ("error", "status", "message"),
    [(KeyboardInterrupt, 130, "Interrupted"), (MemoryError, 2, "memory")],
)
def test_an_interruption_ends_in_a_message(project, monkeypatch, error, status, message):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(checking, "check", fail)
    outcome = conformance(*RECORDED)
    assert (outcome.exit_code, message in outcome.stderr) == (status, True)


def test_a_check_without_standard_output_still_gives_its_status(project):
    done = launch(*RECORDED, preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_misspelt_command_gets_a_suggestion():
    outcome = conformance("chek")
    assert (outcome.exit_code, 'Did you mean "check"?' in outcome.stderr) == (2, True)


def test_an_error_message_cannot_steer_the_terminal(project):
    outcome = conformance(*RECORDED, "--only", "\x1b]0;title\x07")
    assert "\\x1b]0;title\\x07" in outcome.stderr


@pytest.mark.parametrize("moment", range(3))
def test_a_killed_update_leaves_the_old_list_or_the_new(project, moment):
    words = [*RECORDED, "--known", "known.yaml", "--update-known"]
    project.answer({"add/one": None})
    conformance(*words)
    project.answer({"add/empty": None})
    assert subprocess.run([sys.executable, "-c", DYING, str(moment), *words]).returncode == 9
    assert list(reader.read(Path("known.yaml"), ()).cases) in (["add/one"], ["add/empty"])


@pytest.mark.parametrize("moment", range(5))
def test_a_killed_generation_leaves_only_whole_files(project, moment):
    before = fixtures.load(Path("cases"))
    changed = """
from conformance import fixtures
from conformance.fixtures import generation
from dataclasses import replace
from pathlib import Path
files = [fixtures.reader.read(file.path) for file in fixtures.index(Path("cases"))]
files = [replace(f, cases=[replace(c, why="new") for c in f.cases]) for f in files]
generation.fixture_files = lambda *_: files
"""
    command = [sys.executable, "-c", changed + DYING, str(moment), "generate", "--out", "cases"]
    assert subprocess.run(command).returncode == 9
    assert [case.id for case in fixtures.load(Path("cases"))] == [case.id for case in before]


def packages_loaded_by(*words):
    script = (
        "import atexit, sys\n"
        "atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
        "from conformance.commands.main import main\nmain()"
    )
    done = subprocess.run([sys.executable, "-c", script, *words], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    return {name.partition(".")[0] for name in done.stderr.split()}


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        (["--help"], HEAVY | {"hypothesis"}),
        (RECORDED, HEAVY),
        (["check", "--fixtures", "cases", "--", *PORT], HEAVY),
        (["check"], HEAVY - {"jsonschema"}),
        (["export"], HEAVY),
        (["show", "mean/tenths"], HEAVY),
    ],
)
def test_a_command_loads_only_what_it_needs(project, words, unwanted):
    project.configure()
    loaded = packages_loaded_by(*words)
    assert "click" in loaded
    assert loaded & unwanted == set()


def test_a_fault_of_our_own_is_no_verdict_and_leaves_no_earlier_pass(project):
    assert conformance(*RECORDED, "--json", "report.json").exit_code == 0
    script = (
        "from conformance.checking import run\nrun.ask_and_judge = None\n"
        "from conformance.commands.main import main\nmain()"
    )
    words = [sys.executable, "-c", script, *RECORDED, "--json", "report.json"]
    done = subprocess.run(words, capture_output=True, text=True)
    assert (done.returncode, "fault in conformance itself" in done.stderr) == (2, True)
    assert '"ok": true' not in Path("report.json").read_text()
