import json
import random
import re
import sys
from pathlib import Path

import pytest

from conformance.fuzzing import fuzz
from tests.conformance.fuzzing.ports import input_of, mean_port, run
from tests.conformance.project import conformance

REVERSED = "values = values[::-1]"
SEEDED = ("--seed", 1, "--inputs", 40, "--only", "mean")


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_right_port_passes_and_what_it_lacks_is_said_to_be_left_out():
    outcome = run("fuzz", "--seed", 1, "--inputs", 20, *mean_port())
    assert outcome.exit_code == 0
    assert [(case["op"], case["status"]) for case in outcome.port["cases"]] == [("mean", "agree")]
    assert "Tried 20 random inputs of 1 operation." in outcome.text
    assert "calls them unsupported: echo, random_ints," in outcome.text
    assert "Left out: profile selection, imbalance, chapters." in outcome.text


def test_a_run_that_checked_nothing_does_not_pass():
    outcome = run("fuzz", "--seed", 1, "--only", "roc", *mean_port())
    assert outcome.exit_code == 2
    assert "Nothing was checked" in outcome.text


def test_a_silent_port_does_not_pass():
    outcome = run("fuzz", *SEEDED, "--", sys.executable, "-Sc", "pass")
    assert outcome.exit_code == 1


def test_a_port_that_never_answers_has_no_input_to_blame_or_save():
    outcome = run("fuzz", "--seed", 1, "--save", "kept", "--", sys.executable, "-Sc", "exit(3)")
    assert (outcome.exit_code, outcome.failures) == (1, [])
    assert not Path("kept").exists()


def test_a_failure_is_reported_once_shrunk_and_explained():
    outcome = run("fuzz", *SEEDED, *mean_port(REVERSED))
    [failure] = outcome.failures
    assert outcome.exit_code == 1
    assert len(input_of(failure)["values"]) == 3
    assert outcome.port["explanation"]["confirmed"]
    assert outcome.port["explanation"]["deviations"][0].startswith("reversed-sum")
    assert len(Path("launches").read_text()) < 25


def test_the_printed_options_repeat_a_timed_run(monkeypatch):
    monkeypatch.setattr(random, "randrange", random.Random(1).randrange)
    port = mean_port(REVERSED)
    first = run("fuzz", "--seconds", 1, "--only", "mean", *port)
    options = re.search(r"--seed \d+ --inputs \d+", first.text)[0].split()
    assert f"Seed {options[1]}" in first.stderr
    again = run("fuzz", *options, "--only", "mean", *port)
    assert (again.failures, again.port["explanation"]) == (
        first.failures,
        first.port["explanation"],
    )


def test_a_large_input_is_given_up_without_blame_in_a_timed_run_but_awaited_with_inputs(
    monkeypatch,
):
    monkeypatch.setattr(fuzz, "SHRINKING_SECONDS", 0)
    port = mean_port("if len(values) > 50_000: time.sleep(60)")
    options = "--seed", 1, "--inputs", 50, "--only", "mean"
    timed = run("fuzz", *options, "--seconds", 6, *port)
    assert timed.exit_code == 0
    assert "--inputs 50 Large inputs: none." in timed.text
    awaited = run("fuzz", *options, "--timeout", 1, *port)
    assert awaited.port["counts"] == {"timed_out": 1}


@pytest.mark.parametrize(("other", "only"), [("maen", "mean"), ("auc", "roc")])
def test_a_field_that_is_never_compared_does_not_pass_beside_one_that_is(other, only):
    fields = ("--field", "mean", "--field", other)
    outcome = run("fuzz", *SEEDED, "--only", only, *fields, *mean_port())
    assert outcome.exit_code == 2
    assert f'has the field "{other}"' in outcome.text


def test_a_saved_failure_is_replayed_until_the_port_is_fixed():
    [failure] = run("fuzz", *SEEDED, "--save", "kept", *mean_port(REVERSED)).failures
    replayed = run("check", "--fixtures", "kept", *mean_port(REVERSED))
    assert [(c["id"], c["status"]) for c in replayed.port["cases"]] == [(failure["id"], "differ")]
    assert run("check", "--fixtures", "kept", *mean_port()).exit_code == 0


def test_saving_keeps_earlier_findings_and_writes_nothing_for_a_pass():
    run("fuzz", *SEEDED, "--save", "kept", *mean_port())
    assert not Path("kept").exists()
    for fault in (REVERSED, "values = values[:5]", REVERSED):
        run("fuzz", *SEEDED, "--save", "kept", *mean_port(fault))
    assert len(list(Path("kept/core").iterdir())) == 2


def test_a_finding_that_cannot_be_saved_is_still_shown():
    Path("kept").mkdir()
    Path("kept/core").write_text("in the way")
    outcome = run("fuzz", *SEEDED, "--save", "kept", *mean_port(REVERSED))
    assert outcome.failures
    assert "Not saved" in outcome.text


def test_an_accepted_deviation_passes_and_is_expected():
    accepting = (*SEEDED, "--accept", "reversed-sum")
    outcome = run("fuzz", *accepting, *mean_port(REVERSED))
    assert (outcome.exit_code, outcome.port["counts"]) == (0, {"accepted": 1})
    assert run("fuzz", *accepting, *mean_port()).exit_code == 1


def test_a_tolerance_lets_only_small_differences_pass():
    off = "if len(values) == 1: values = [values[0] * (1 + %s)]"
    outcome = run("fuzz", *SEEDED, "--rtol", 1e-9, *mean_port(off % 1e-12))
    assert (outcome.exit_code, outcome.port["counts"]) == (0, {"within_tolerance": 1})
    assert run("fuzz", *SEEDED, "--rtol", 1e-9, *mean_port(off % 1e-6)).exit_code == 1


def test_a_crash_is_shrunk():
    outcome = run("fuzz", *SEEDED, *mean_port("assert len(values) < 10"))
    [failure] = outcome.failures
    assert (outcome.exit_code, failure["status"]) == (1, "crashed")
    assert input_of(failure) == {"values": [0.0] * 10}
    assert "AssertionError" in failure["log"]


def test_a_hang_is_shrunk():
    port = mean_port("if len(values) > 2: time.sleep(60)")
    outcome = run("fuzz", "--seed", 1, "--inputs", 2, "--only", "mean", "--timeout", 1, *port)
    [failure] = outcome.failures
    assert (outcome.exit_code, failure["status"]) == (1, "timed_out")
    assert len(input_of(failure)["values"]) == 3


def test_a_case_that_is_only_slow_is_not_given_as_the_smallest_hang():
    port = mean_port("if len(values) > 2: time.sleep(60 if any(values) else 1)")
    outcome = run("fuzz", "--seed", 1, "--inputs", 2, "--only", "mean", "--timeout", 3, *port)
    [failure] = outcome.failures
    assert any(input_of(failure)["values"])
    assert "Time ran out" not in outcome.text


def test_a_missing_refusal_and_a_wrong_value_are_two_kinds():
    port = mean_port("values = values[:4] or [0]")
    outcome = run("fuzz", "--seed", 1, "--inputs", 150, "--only", "mean", *port)
    assert sorted(len(input_of(each)["values"]) for each in outcome.failures) == [0, 5]


def test_named_ports_are_fuzzed_side_by_side_with_their_own_settings():
    command = json.dumps(mean_port(REVERSED)[1:])
    Path("conformance.toml").write_text(
        f'[port.a]\ncommand = {command}\naccept = ["reversed-sum"]\n[port.b]\ncommand = {command}\n'
    )
    assert run("fuzz", *SEEDED, "--port", "a").exit_code == 0
    assert "1 of 2 ports passes" in run("fuzz", *SEEDED).text


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--only", "maen/*"], 'Did you mean "mean"'),
        (["--profile", "kore"], "Choose from core, selection, imbalance, chapters or all"),
        (["--profile", "core", "--only", "exp"], "matches no operation"),
        (["--seconds", "nan"], "above 0"),
        (["--seconds", "0"], "above 0"),
        (["--accept", "scaled-half-up"], "only rounding or a convention can be accepted"),
        (["--save", "port.py"], "is not a folder"),
        (["--field", "nothing", "--seconds", "0.1"], 'has the field "nothing"'),
    ],
)
def test_a_bad_option_is_refused_with_its_remedy(words, message):
    outcome = conformance("fuzz", *words, *mean_port())
    assert outcome.exit_code == 2
    assert message in outcome.output
