import json
import math
import sys
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from tests.conformance import flawed
from tests.conformance.flawed import CONFIG, KNOWN
from tests.conformance.project import PORT, conformance, words_of


@pytest.fixture
def said(project):
    flawed.save_cases()
    answers = flawed.answers(("gauss-jordan", "scaled-half-up"))
    flawed.say(answers)
    return answers


def table(name="mine", config=CONFIG):
    return tomllib.loads(config.read_text())["port"][name]


def files():
    return [path.read_bytes() for path in (CONFIG, KNOWN) if path.exists()]


def adopt_live(*words):
    return conformance("adopt", "mine", "--fixtures", "cases", *words, "--", *PORT)


def test_a_flawed_port_gets_a_short_green_gate_which_a_second_run_leaves_alone(project, said):
    outcome = flawed.adopt()
    assert outcome.exit_code == 0
    assert table() == {"results": "mine.jsonl", "fixtures": "some", "accept": ["gauss-jordan"]}
    for words in ("Accepted: gauss-jordan", "Bug scaled-half-up", "Missing field (mse)"):
        assert words in outcome.output
    written = files()
    assert '- bug: "scaled-half-up"' in KNOWN.read_text()
    assert "id:" not in KNOWN.read_text()
    assert project.run().exit_code == 0
    assert "Wrote" not in flawed.adopt().output + conformance("adopt", "mine").output
    assert files() == written


def test_a_red_gate_speaks_only_of_what_is_new(said):
    flawed.adopt()
    output = said["solve/five-unknowns"]["output"]
    [key] = output
    output[key][0] = math.nextafter(output[key][0], math.inf)
    flawed.say(said)
    outcome = conformance("check")
    assert (outcome.exit_code, "solve/five-unknowns" in outcome.output) == (1, True)
    for old in ("half-up", "mse", "mean/empty", "classification", "more than digits"):
        assert old not in outcome.output


def test_a_known_bug_that_is_gone_is_called_so_and_its_values_are_labelled(said):
    flawed.adopt()
    said = flawed.answers(("gauss-jordan",))
    for case in (case for case in flawed.cases() if case.op == "fixed" and case.refuses is None):
        said[case.id]["output"]["unit"] = "none"
    flawed.say(said)
    text = words_of(conformance("check", "--json", "r.json").output)
    assert "A known bug, but no longer in this port: scaled-half-up." in text
    assert "Accepted, but" not in text
    assert "It expects what the known bug scaled-half-up gives." in Path("r.json").read_text()


def test_a_cause_that_is_not_confirmed_is_pinned(project):
    [case] = [case for case in flawed.cases() if case.id == "mean/tenths"]
    flawed.save_cases([case])
    flawed.say({case.id: {"output": {"mean": 0.19999999999999998}}})
    assert "Not confirmed, so not written" in flawed.adopt().output
    assert "accept" not in table()
    assert "bug" not in KNOWN.read_text()
    assert project.run().statuses == {case.id: "known_failure"}


def test_a_port_that_has_changed_loses_the_names_that_no_longer_fit(project, said):
    flawed.adopt()
    flawed.say(flawed.answers(("kahan-sum@mean",)))
    assert "Taken out" in flawed.adopt().output
    assert table()["accept"] == ["kahan-sum@mean"]
    assert "bug" not in KNOWN.read_text()
    assert project.run().exit_code == 0


def test_the_reasons_of_a_full_list_are_kept(project, said):
    CONFIG.write_text('[port.mine]\nresults = "mine.jsonl"\nfixtures = "some"\n')
    project.run("--update-known")
    text = KNOWN.read_text().replace(
        '  fails: "unsupported"', "  reason: Later\n  fails: unsupported"
    )
    KNOWN.write_text(
        text.replace(
            '  fails: "differ"\n  wrong: 1\n  values: {"text"',
            '  reason: Ties\n  fails: "differ"\n  wrong: 1\n  values: {"text"',
        )
    )
    flawed.adopt()
    assert KNOWN.read_text().count('reason: "Later"') == 1
    assert '- bug: "scaled-half-up"\n  reason: "Ties"' in KNOWN.read_text()


def test_a_case_that_cannot_be_replayed_keeps_accept_empty(project, said):
    other = replace(flawed.cases()[0], id="other/one", op="other", refuses=None, expected=1)
    flawed.save_cases([*flawed.cases(), other])
    flawed.say(said | {other.id: {"output": 1}})
    assert flawed.adopt().exit_code == project.run().exit_code == 0
    assert "accept" not in table()


def test_a_port_that_agrees_needs_no_known_failures(project):
    assert adopt_live("--profile", "core").exit_code == 0
    assert table() == {"command": PORT, "fixtures": "cases", "profiles": ["core"]}
    assert (KNOWN.exists(), project.run().exit_code) == (False, 0)


def test_a_configuration_in_another_folder_finds_the_port_again(project):
    project.answer({"add/one": {"crash": 1}})
    config = Path("ci/ports.toml")
    assert "check --config ci/ports.toml --port mine" in adopt_live("--config", config).output
    assert table(config=config) == {"command": PORT, "cwd": "..", "fixtures": "../cases"}
    assert project.run("--config", config).statuses["add/one"] == "known_failure"


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("raise SystemExit(1)", "gave no output"),
        ("for name in asked: say(name, unsupported=True)", "gave no output"),
        ("for name in asked: say(name, error='no')", "gave no output"),
        ("for name in asked: say(name, output=os.getpid())", "is not deterministic"),
    ],
)
def test_a_port_that_no_gate_can_hold_is_refused(project, program, message):
    Path("port.py").write_text(
        "import json, os, sys\n"
        "asked = [json.loads(line)['id'] for line in sys.stdin]\n"
        f"def say(id, **answer): print(json.dumps({{'id': id, **answer}}))\n{program}"
    )
    outcome = adopt_live()
    assert (outcome.exit_code, message in words_of(outcome.output), files()) == (2, True, [])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["mine"], "either a results file"),
        (["mine", "results.jsonl", "--", sys.executable], "either a results file"),
        (["mine", "-"], "Save them"),
        (["../mine", "results.jsonl"], "letters, digits"),
        (["mine", "absent.jsonl"], "absent.jsonl"),
        (["mine", "results.jsonl", "--profile", "cor"], 'no profile "cor"'),
    ],
)
def test_a_wrong_command_line_writes_nothing(project, words, message):
    outcome = conformance("adopt", "--fixtures", "cases", *words)
    assert (outcome.exit_code, message in outcome.output, files()) == (2, True, [])


def test_a_read_only_configuration_leaves_no_half_of_a_gate(project):
    CONFIG.write_text(f"[port.other]\ncommand = {json.dumps(PORT)}\n")
    CONFIG.chmod(0o444)
    project.answer({"add/one": None})
    assert (adopt_live().exit_code, KNOWN.exists()) == (2, False)


def test_options_become_keys_and_lists_grow(project):
    assert adopt_live("--batch-size", "50", "--timeout", "30.5").exit_code == 0
    assert conformance("adopt", "mine", "--accept", "any-rounding@mean").exit_code == 0
    assert conformance("adopt", "mine", "--accept", "any-rounding@solve").exit_code == 0
    assert (table()["batch-size"], table()["timeout"]) == (50, 30.5)
    assert table()["accept"] == ["any-rounding@mean", "any-rounding@solve"]
    assert conformance("adopt", "mine", "--jobs", "0").exit_code == 2


def test_an_ignored_key_is_not_held_against_the_port(project, said):
    said["mean/tenths"]["output"]["seconds"] = 1.5
    flawed.say(said)
    assert flawed.adopt("--ignore", "seconds").exit_code == 0
    said["mean/tenths"]["output"]["seconds"] = 2.5
    flawed.say(said)
    assert project.run().exit_code == 0


def test_it_says_whose_place_a_port_takes(project):
    CONFIG.write_text('[port.mine]\ncommand = ["ruby", "old.rb"]\n')
    assert "No longer checked under this name: ruby old.rb" in adopt_live().output
    assert "No longer" not in adopt_live().output


def test_the_advice_on_rounding_covers_the_operations_that_inherit_it(project):
    flawed.save_cases([case for case in flawed.cases() if case.op in ("solve", "report", "roc")])
    said = flawed.answers(())
    solution = said["solve/five-unknowns"]["output"]["solution"]
    solution[0] = math.nextafter(solution[0], 0)
    flawed.say(said)
    advice = words_of(flawed.adopt().output).partition("adopt it again with ")[2]
    assert advice.startswith("--accept any-rounding@report --accept any-rounding@solve The gate")
