import math
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

from conformance.checking.known import reader
from conformance.files import writing
from tests.conformance.project import CONFORMANCE, PORT

KNOWN = Path("known-failures/mine.yaml")
UPDATE = "conformance check --port mine --update-known"
LACKING = {"greet/japanese": {"unsupported": True}, "negate/half": None}


def sums(tenths, one=1.0):
    return {
        "add/tenths": {"output": {"sum": tenths, "count": 2}},
        "add/one": {"output": {"sum": one, "count": 1}},
    }


@pytest.fixture
def gated(project):
    project.configure()
    project.answer(sums(0.3) | LACKING)
    assert project.run("--update-known").exit_code == 0
    return project


def test_a_port_is_added_recorded_fixed_and_regresses_by_one_ulp(project):
    assert project.run().exit_code == 2

    project.configure()
    project.answer(sums(0.3, one=2.0) | LACKING)
    added = project.run()
    assert (added.exit_code, KNOWN.exists()) == (1, False)

    recorded = project.run("--update-known")
    assert recorded.exit_code == 0
    assert "4 added, 0 changed, 0 removed" in recorded.text
    held = project.run()
    assert held.exit_code == 0
    assert sorted(held.statuses.values()) == ["agree"] + ["known_failure"] * 4

    project.answer(sums(0.3) | LACKING)
    fixed = project.run()
    assert (fixed.exit_code, fixed.statuses["add/one"]) == (1, "unexpected_pass")
    assert UPDATE in fixed.text
    assert "0 added, 0 changed, 1 removed" in project.run(*UPDATE.split()[2:]).text
    assert project.run().exit_code == 0

    project.answer(sums(0.3, one=math.nextafter(1, 2)) | LACKING)
    regressed = project.run()
    assert (regressed.exit_code, regressed.statuses["add/one"]) == (1, "differ")
    assert "actual 1.0000000000000002 1 ULP" in regressed.text

    project.answer(sums(math.nextafter(0.3, 0)) | LACKING)
    drifted = project.run()
    assert (drifted.exit_code, drifted.statuses["add/tenths"]) == (1, "differ")
    assert "Fails differently" in drifted.text
    assert UPDATE in drifted.text


def test_the_file_is_short_enough_to_review(gated):
    assert KNOWN.read_text().splitlines()[2:] == [
        "format: 1",
        "failures:",
        '- id: "add/tenths"',
        '  fails: "differ"',
        "  wrong: 1",
        '  values: {"sum": 0.3}',
        '- id: "greet/japanese"',
        '  fails: "unsupported"',
        '- id: "negate/half"',
        '  fails: "missing"',
    ]


@pytest.mark.parametrize("answer", [{"error": "no"}, {"crash": 1}, {"output": {}}, {"x": 1}, None])
def test_another_way_of_failing_is_not_the_known_one(gated, answer):
    gated.answer(sums(0.3) | LACKING | {"greet/japanese": answer})
    outcome = gated.run()
    assert outcome.exit_code == 1
    assert outcome.statuses["greet/japanese"] not in ("known_failure", "agree")
    gated.run("--update-known")
    assert gated.run().exit_code == 0


def test_a_stale_entry_fails_until_the_list_is_updated(gated):
    Path("cases/extra/negate.yaml").write_text("- {id: add/other, op: add, refuses: why}")
    gated.answer(sums(0.3) | LACKING | {"add/other": {"error": "no"}})
    outcome = gated.run()
    assert outcome.exit_code == 1
    assert 'lists "negate/half"' in outcome.text
    assert UPDATE in outcome.text
    assert gated.run("--update-known").exit_code == 0
    assert "negate/half" not in KNOWN.read_text()


def test_an_update_keeps_reasons_and_the_entries_that_it_did_not_check(gated):
    KNOWN.write_text(KNOWN.read_text().replace("  wrong:", "  reason: It rounds\n  wrong:"))
    gated.answer(sums(0.25))
    outcome = gated.run("--update-known", "--only", "add/*")
    assert (outcome.exit_code, outcome.ports[0]["cases"][0]["note"]) == (0, "It rounds")
    assert all(part in KNOWN.read_text() for part in ("It rounds", "0.25", "greet/japanese"))


def test_a_pin_is_compared_under_the_ports_tolerance(project):
    project.configure("rtol = 1e-9")
    project.answer(sums(0.5))
    project.run("--update-known")
    before = KNOWN.read_text()
    project.answer(sums(0.5 + 1e-10))
    assert project.run().exit_code == 0
    assert "needs no change" in project.run("--update-known").text
    assert KNOWN.read_text() == before
    project.answer(sums(0.5 + 1e-9))
    assert project.run().exit_code == 1


@pytest.mark.parametrize("program", ["raise SystemExit(1)", "print('syntax error')"])
def test_a_port_that_will_not_start_cannot_be_a_known_failure(gated, program):
    before = KNOWN.read_text()
    Path("port.py").write_text(program)
    outcome = gated.run("--update-known")
    assert (outcome.exit_code, KNOWN.read_text()) == (2, before)
    assert "can't be a known failure" in outcome.text
    assert gated.run().exit_code == 1


def test_a_field_neither_uses_nor_updates_the_list(gated):
    assert gated.run("--field", "count").exit_code == 0
    outcome = gated.run("--field", "sum")
    assert (outcome.exit_code, "are not used with --field" in outcome.text) == (1, True)
    assert gated.run("--field", "count", "--update-known").exit_code == 2


def test_a_port_without_a_configuration_names_its_file(project):
    project.answer(LACKING)
    assert project.check("--known", "k.yaml", "--update-known").exit_code == 0
    assert project.check("--known", "k.yaml").exit_code == 0
    assert project.check().exit_code == 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 3", "format 3 is unknown"),
        ("  wrong:", "  reasn: x\n  wrong:", 'line 5: an entry has no key "reasn"'),
        ("wrong: 1", "wrong: [1]", '"wrong" must be a count'),
        ("negate/half", "add/tenths", "listed twice"),
        ('  fails: "missing"', "", '"fails" must be text'),
        ("failures:", "<<<<<<< HEAD\nfailures:", "not valid YAML"),
    ],
)
def test_a_damaged_list_is_refused_and_not_written_over(gated, old, new, message):
    damaged = KNOWN.read_text().replace(old, new)
    KNOWN.write_text(damaged)
    outcome = gated.run("--update-known")
    assert (outcome.exit_code, KNOWN.read_text()) == (2, damaged)
    assert message in outcome.text


@pytest.mark.parametrize(
    "words",
    [
        [],
        ["--known", "my list.yaml", "--atol", "0.125", "--only", "add/*"],
        ["--known", "k.yaml", "--fixtures", "cases/core"],
        ["--known", "k.yaml", "--fixtures", "cases", "results.jsonl"],
        ["--known", "k.yaml", "--fixtures", "cases", "--batch-size", "2", "--", *PORT],
    ],
)
def test_the_printed_command_makes_the_same_check_pass(project, words):
    project.configure()
    project.answer(sums(0.5, one=1.0625))
    assert project.run("--update-known", *words).exit_code == 0
    project.answer(sums(0.75, one=1.0625))
    [command] = [n.partition(": ")[2] for n in project.run(*words).ports[0]["notes"] if "If " in n]
    assert project.run(*shlex.split(command)[2:]).exit_code == 0
    assert project.run(*words).exit_code == 0


def test_an_entry_of_another_profile_is_neither_stale_nor_dropped(project):
    project.configure('profiles = ["core"]')
    project.answer(LACKING)
    assert project.run("--only", "*", "--update-known").exit_code == 0
    assert project.run().exit_code == 0
    project.run("--update-known")
    assert project.run("--profile", "all").exit_code == 0


def test_the_list_holds_for_the_ports_own_fixtures_however_they_are_named(gated):
    assert gated.run("--fixtures", Path("cases").resolve()).exit_code == 0
    outcome = gated.run("--fixtures", "cases/core")
    assert (outcome.exit_code, "are not used with --fixtures" in outcome.text) == (1, True)


@pytest.mark.parametrize("log", ["", '{"id": 1, "level": "fatal"}', '{"id": "x", "error": "no"}'])
def test_a_port_that_will_not_start_does_not_pass_for_a_known_crash(project, log):
    project.configure()
    project.answer({"add/one": {"crash": 1}})
    project.run("--update-known")
    assert project.run("--only", "add/one", "--only", "add/empty").exit_code == 0
    Path("port.py").write_text(f"print({log!r}); raise SystemExit(3)")
    outcome = project.run("--only", "add/one")
    assert (outcome.exit_code, "answered no case" in outcome.text) == (1, True)


def test_a_pinned_one_does_not_pass_as_true(project):
    project.configure()
    project.answer(sums(1))
    project.run("--update-known")
    project.answer(sums(1.0))
    assert project.run().exit_code == 0
    project.answer(sums(True))
    assert project.run().statuses["add/tenths"] == "differ"
    assert "1 changed" in project.run("--update-known").text
    assert project.run().exit_code == 0


def test_an_update_keeps_what_another_wrote_while_its_port_was_answering(project):
    project.answer(sums(0.3) | LACKING)
    update = ["check", "--no-explain", "--fixtures=cases", "--known=k.yaml", "--update-known"]
    other = [*CONFORMANCE, *update, "--only=greet/*", "results.jsonl"]
    port = f"import subprocess; subprocess.run({other}, stdout=2); exec(open('port.py').read())"
    outcome = project.run(*update[2:], "--only=add/*", "--", sys.executable, "-c", port)
    assert outcome.exit_code == 0
    assert list(reader.read(Path("k.yaml"), ()).cases) == ["add/tenths", "greet/japanese"]


def test_an_update_waits_for_another_that_is_writing(project):
    project.configure()
    project.answer(LACKING)
    with writing.locked(KNOWN):
        update = subprocess.Popen([*CONFORMANCE, "check", "--update-known"], stdout=subprocess.PIPE)
        while not Path("launches").exists() and update.poll() is None:
            time.sleep(0.02)
        with pytest.raises(subprocess.TimeoutExpired):
            update.wait(0.7)
    update.communicate()
    assert (update.returncode, list(KNOWN.parent.iterdir())) == (0, [KNOWN])


def test_an_update_leaves_a_read_only_list_alone(gated):
    before = KNOWN.read_text()
    KNOWN.chmod(0o444)
    gated.answer({})
    outcome = gated.run("--update-known")
    assert (outcome.exit_code, "read-only" in outcome.text, KNOWN.read_text()) == (2, True, before)


@pytest.mark.parametrize("name", ["port.py", "results.jsonl", "cases/core/add.yaml"])
def test_an_update_writes_over_nothing_but_a_list(project, name):
    project.answer(LACKING)
    before = Path(name).read_bytes()
    assert project.check("--known", name, "--update-known").exit_code == 2
    assert Path(name).read_bytes() == before
