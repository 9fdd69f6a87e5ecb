import math
import random
from dataclasses import replace
from pathlib import Path

import pytest

import conformance
from conformance.result import Status
from tests.conformance import flawed
from tests.conformance.flawed import KNOWN


@pytest.fixture
def said(project):
    """The answers of a port that is gated as it is."""
    flawed.save_cases()
    answers = flawed.answers()
    answers["mean/tenths"]["output"]["mean"] = 0.25
    flawed.say(answers)
    project.folder.joinpath("conformance.toml").write_text(
        '[port.mine]\nresults = "mine.jsonl"\nfixtures = "some"\naccept = ["gauss-jordan"]\n'
    )
    KNOWN.parent.mkdir()
    KNOWN.write_text("format: 2\nfailures:\n- bug: scaled-half-up\n")
    assert project.run("--update-known").exit_code == 0
    return answers


def failing(said):
    flawed.say(said)
    [port] = conformance.check(explain=False).ports
    assert port.error is None
    return {result.case.id: result for result in port.cases if not result}


def places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if type(item) in (int, float) and math.isfinite(item):
            yield value, key
        elif isinstance(item, dict | list):
            yield from places(item)


@pytest.mark.parametrize("seed", range(3))
def test_one_ulp_in_any_answer_to_a_valid_input_turns_the_gate_red(said, seed):
    assert not failing(said)
    chance, moved = random.Random(seed), set()
    for case in flawed.cases():
        if case.refuses is None and (found := list(places(said[case.id].get("output", {})))):
            owner, key = chance.choice(found)
            owner[key] = math.nextafter(owner[key], chance.choice((-math.inf, math.inf)))
            moved.add(case.id)
    assert {name.partition("/")[0] for name in moved} >= {"regression", "prepare", "roc", "solve"}
    assert failing(said).keys() == moved


@pytest.mark.parametrize(
    ("name", "answer", "status"),
    [
        ("solve/singular", {"output": {"solution": []}}, Status.DIFFER),
        ("mean/empty", {"error": "no values"}, Status.UNEXPECTED_PASS),
        ("mean/empty", {"unsupported": True}, Status.UNSUPPORTED),
        ("solve/exact", {"unsupported": True}, Status.UNSUPPORTED),
        ("classification/empty", {"error": "no labels"}, Status.UNEXPECTED_PASS),
        ("classification/empty", {"output": {}}, Status.DIFFER),
        ("report/small-tables", {"error": "no"}, Status.DIFFER),
    ],
)
def test_an_entry_said_once_pins_the_cases_that_it_covers(said, name, answer, status):
    assert {n: r.status for n, r in failing(said | {name: answer}).items()} == {name: status}


def test_what_a_port_makes_of_an_invalid_input_is_free(said):
    assert not failing(said | {"mean/empty": {"output": {"mean": None}}})


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text[: text.rindex("\n", 0, -1) + 1],
        lambda text: text.replace("0", "1", 1),
        lambda text: text + "more\n",
    ],
)
def test_a_short_report_is_held_to_every_line_that_it_has(said, edit):
    output = said["report/small-tables"]["output"]
    output["text"] = edit(output["text"])
    assert list(failing(said)) == ["report/small-tables"]


def test_columns_are_held_to_the_order_that_they_had(said):
    output = said["prepare/blank-age"]["output"]
    output["features"] = [row[::-1] for row in output["features"]]
    assert list(failing(said)) == ["prepare/blank-age"]


def test_a_red_case_shows_only_the_value_that_is_new(said):
    name = next(n for n, each in said.items() if each.get("output", {}).get("rmse"))
    said[name]["output"]["rmse"] *= 2
    assert [each.path for each in failing(said)[name].mismatches] == ["rmse"]


def test_an_extra_field_is_pinned_with_its_value(project, said):
    said["solve/exact"]["output"]["residual"] = 1e-17
    flawed.say(said)
    assert project.run("--update-known").exit_code == 0
    said["solve/exact"]["output"]["residual"] = 2e-17
    assert list(failing(said)) == ["solve/exact"]


def test_a_fixed_bug_is_an_unexpected_pass_until_an_update_takes_it_out(project, said):
    fixed = flawed.answers(flawed.DEVIATIONS[:2]) | {"mean/tenths": said["mean/tenths"]}
    found = failing(fixed)
    assert found.keys() == {name for name in said if said[name] != fixed[name]}
    assert {r.status for r in found.values() if r.case.op == "fixed"} == {Status.UNEXPECTED_PASS}
    assert "lists scaled-half-up as a known failure" in project.run().text
    assert project.run("--update-known").exit_code == 0
    assert "scaled-half-up" not in KNOWN.read_text()


def test_a_bug_that_is_fixed_in_one_case_keeps_its_name(project, said):
    right = flawed.answers(())
    name = next(n for n in said if n.startswith("fixed/") and said[n] != right[n])
    flawed.say(said | {name: right[name]})
    assert project.run("--update-known").exit_code == 0
    assert f'- bug: "scaled-half-up"\n  except: ["{name}"]' in KNOWN.read_text()
    assert list(failing(said)) == [name]


def test_an_update_keeps_entries_brief_and_their_reasons(project, said):
    text = KNOWN.read_text().replace('"unsupported"\n', '"unsupported"\n  reason: "Next week."\n')
    text = text.replace('"scaled-half-up"\n', '"scaled-half-up"\n  reason: "As the book does."\n')
    KNOWN.write_text(text)
    assert "needs no change" in project.run("--update-known").text
    flawed.say(said | {"solve/exact": {"unsupported": True}})
    assert project.run("--update-known", "--only", "solve/*").exit_code == 0
    added = '- fails: "unsupported"\n  cases: ["solve/exact"]\n'
    assert KNOWN.read_text().replace(added, "") == text != KNOWN.read_text()


def test_a_pattern_holds_for_a_selection_but_not_for_a_new_case(project, said):
    assert project.run("--only", "classification/empty").exit_code == 0
    another = replace(flawed.cases()[0], id="classification/new")
    flawed.save_cases([*flawed.cases(), another])
    flawed.say(said | {another.id: {"unsupported": True}})
    outcome = project.run()
    assert (outcome.exit_code, 'stale: it lists "classification/* (' in outcome.text) == (1, True)
    assert project.run("--update-known").exit_code == project.run().exit_code == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            '"scaled-half-up"',
            '"scaled-half-upp"',
            'mine.yaml: There is no deviation "scaled-half-upp"',
        ),
        ('"scaled-half-up"', '"gauss-jordan-swap"', "change the same step"),
        (
            '"scaled-half-up"',
            '"scaled-half-up"\n  cases: []',
            'an entry with "bug" has no key "cases"',
        ),
        ('"unsupported"', '"differ"', 'can\'t share the failure "differ"'),
        ("lines: 2", "lines: 0", 'needs "lines"'),
        ("[1, 0, 2]", "[1, 1, 2]", 'needs "order"'),
        ('["mean/empty"]', '["mean/empty", 3]', '"cases" must be a list of ids'),
        ('["mean/empty"]', '["classification/empty"]', "listed twice"),
    ],
)
def test_a_damaged_entry_is_refused(project, said, old, new, message):
    KNOWN.write_text(KNOWN.read_text().replace(old, new))
    outcome = project.run()
    assert (outcome.exit_code, message in outcome.text) == (2, True)


def test_an_answer_is_pinned_where_only_an_accepted_deviation_refuses_the_input(project):
    Path("suite.py").write_text(
        "from conformance.suite import *\n"
        "@Step\n"
        "def half(x): return x / 2\n"
        "@deviation('rounding', half, '', '')\n"
        "def timid(x): raise Refused('too small')\n"
        "def halve(x): return half(x)\n"
        "op = Operation('halve', '', {}, {}, halve, lambda: [example('one', '', x=1.0)], None)\n"
        "SUITE = Suite([op, timid])\n"
    )
    Path("conformance.toml").write_text(
        '[port.mine]\nresults = "mine.jsonl"\nsuite = "suite.py"\naccept = ["timid"]\n'
    )
    KNOWN.parent.mkdir()
    KNOWN.write_text("format: 2\n")
    flawed.say({"halve/one": {"output": 0.5}})
    assert project.run("--update-known").exit_code == 0
    assert list(failing({"halve/one": {"output": math.nextafter(0.5, 1)}})) == ["halve/one"]
