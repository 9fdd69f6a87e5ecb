"""Every starter, built and checked with the commands that `init` prints."""

import json
import shlex
import subprocess
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from conformance.starters import language
from tests.conformance.project import conformance
from tests.conformance.starters import odd
from tests.toolchains import require_starter


@pytest.fixture(scope="module", params=language.names())
def workplace(request, tmp_path_factory):
    """A language's tests share a folder, so that its libraries are built once."""
    name, folder = request.param, tmp_path_factory.mktemp(request.param)
    with pytest.MonkeyPatch.context() as patch:
        for variable, value in require_starter(language.load(name), folder / "home").items():
            patch.setenv(variable, value)
        patch.setenv("LC_ALL", "C")
        patch.chdir(folder)
        yield name


@pytest.fixture
def init(workplace):
    """Runs `init`, and gives the commands that it prints."""
    written = []

    def run(*options):
        done = conformance("init", workplace, "my port", *options)
        assert done.exit_code == 0, done.output
        first, *lines = done.output.splitlines()
        written.extend(first.partition(": ")[2].split(", "))
        return [shlex.split(line)[1:] for line in lines if line.startswith("  conformance ")]

    yield run
    for name in written:
        Path("my port", name).unlink()


def statuses(*words, status):
    done = conformance(words[0], "--json", "report.json", *words[1:])
    assert done.exit_code == status, done.output
    (port,) = json.loads(Path("report.json").read_bytes())["ports"]
    return {case["id"]: case["status"] for case in port["cases"]}


CONFIG = ("--config", "my port/conformance.toml")


def test_echo_and_mean_agree_and_the_rest_is_unsupported(init):
    first, *_ = init()
    agreeing = statuses(*first, status=0)
    assert {"echo/long-line", "echo/wide-integers", "mean/empty"} < set(agreeing)
    assert set(agreeing.values()) == {"agree"}
    whole = statuses("check", *CONFIG, status=1)
    assert whole == dict.fromkeys(whole, "unsupported") | agreeing != agreeing
    only = ("--only", "echo", "--only", "mean")
    fuzzed = statuses("fuzz", *CONFIG, *only, "--seed", 1, "--inputs", 100, status=0)
    assert Counter(fuzzed.values()) == {"agree": 2}


def test_a_bug_does_not_pass_for_a_refusal(init, workplace):
    first, *_ = init()
    statuses(*first, status=0)
    command = tomllib.loads(Path(CONFIG[1]).read_text())["port"][workplace]["command"]
    inputs = {"refused": {"values": []}, "bug": None}
    lines = (json.dumps({"id": id, "op": "mean", "input": inputs[id]}) + "\n" for id in inputs)
    done = subprocess.run(
        command, cwd="my port", input="".join(lines).encode(), capture_output=True
    )
    answers = [json.loads(line) for line in done.stdout.splitlines() if line.startswith(b'{"')]
    assert [answer["id"] for answer in answers if "error" in answer] == ["refused"]


def test_stubs_build_whatever_their_names_and_answer_unsupported(init):
    first, *_ = init("--suite", odd.__file__)
    assert set(statuses(*first, status=0).values()) == {"agree"}
    found = statuses("check", *CONFIG, status=1)
    assert Counter(found.values()) == {"unsupported": len(odd.SUITE.operations) + 1}
