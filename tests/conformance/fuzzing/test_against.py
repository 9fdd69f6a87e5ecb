import json
import sys
from pathlib import Path

import pytest

from conformance import fixtures
from conformance.fixtures import Selection
from conformance.fuzzing.fuzz import fuzz_port
from conformance.fuzzing.sampling import Budget
from conformance.ports.answer import Transcript
from conformance.ports.port import Port
from conformance.suite.answering import replayed
from reference import SUITE
from tests.conformance.fuzzing.ports import confirmed, input_of, run
from tests.conformance.project import conformance, words_of

# It is called `mean`, as an operation of the built-in suite is.
PROGRAM = """
import json, os, random, sys, time

def times(event):
    with open(sys.argv[0] + ".log", "a+") as log:
        print(event, file=log)
        log.seek(0)
        return log.readlines().count(f"{event}\\n")

random.seed(times("launched"))

def mean(values, weights):
    FIRST
    if len(values) != len(weights):
        sys.exit("unpaired")
    if not values:
        return {"error": "empty"}
    return {"output": sum(v * w for v, w in zip(values, weights)) / len(values)}

for request in map(json.loads, sys.stdin):
    print(json.dumps({"id": request["id"], **mean(**request["input"])}), flush=True)
"""
RECORDED = [
    {"values": [1.5, 2.5], "weights": [1, 2]},
    {"values": [0.1, 0.2, 0.7, 3.0], "weights": [3, 1, 2, 1]},
]
FUZZ = ("--against", "original", "--seed", 1, "--inputs", 60)
LONG = "len(values) > 4"


def write(name, first="pass"):
    Path(f"{name}.py").write_text(PROGRAM.replace("FIRST", first))
    Path(f"{name}.py.log").unlink(missing_ok=True)
    return [sys.executable, "-S", f"{name}.py"]


@pytest.fixture(autouse=True)
def _two_ports(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = (json.dumps({"id": f"mean/{n}", "op": "mean", "input": RECORDED[n]}) for n in (0, 1))
    Path("asked.jsonl").write_text("\n".join(lines))
    conformance("record", "asked.jsonl", "--out", "recorded", "--", *write("original"))
    Path("conformance.toml").write_text(
        f'[port.original]\ncommand = {json.dumps(write("original"))}\nfixtures = "recorded"\n'
        f"[port.rewrite]\ncommand = {json.dumps(write('rewrite'))}\n"
    )


def test_a_fault_that_no_recorded_case_shows_is_found_shrunk_saved_and_replayed():
    write("rewrite", "weights = [min(w, 3) for w in weights]")
    assert conformance("check", "--port", "rewrite", "--fixtures", "recorded").exit_code == 0
    outcome = run("fuzz", *FUZZ, "--save", "found")
    assert (outcome.exit_code, outcome.port["explanation"]) == (1, None)
    [case] = fixtures.load(Path("found"))
    assert (case.input, case.expected) == ({"values": [1.0], "weights": [4]}, 4.0)
    for name, status in (("original", 0), ("rewrite", 1)):
        assert conformance("check", "--port", name, "--fixtures", "found").exit_code == status


def test_an_equal_port_passes_and_is_the_only_one_reported():
    outcome = run("fuzz", *FUZZ)
    assert (outcome.exit_code, outcome.port["name"]) == (0, "rewrite")
    assert "The reference is original." in outcome.text


def test_a_missing_refusal_is_one_finding_whatever_the_message_quotes():
    write("original", 'if min(weights, default=0) > 3: return {"error": f"heavy: {values}"}')
    outcome = run("fuzz", *FUZZ)
    assert [input_of(case)["weights"] for case in outcome.failures] == [[4]]


FAULTS = {
    "crashed on": "sys.exit(3)",
    "hung on": "time.sleep(60)",
    "calls unsupported": 'return {"unsupported": True}',
    "gave no proper answer to": 'return {"outptu": 1}',
    "gave different answers to": 'return {"output": random.randrange(2)}',
}


@pytest.mark.parametrize("said", FAULTS)
def test_an_input_that_the_reference_fails_on_is_neither_a_finding_nor_a_pass(said):
    write("original", f"if {LONG}: {FAULTS[said]}")
    write("rewrite", f'if {LONG}: return {{"output": 0}}')
    outcome = run("fuzz", *FUZZ[:-1], 8, "--timeout", 1)
    assert (outcome.exit_code, f"inputs that original {said}" in outcome.text) == (0, True)
    assert "Tried 8 " not in outcome.text


@pytest.mark.parametrize(
    "fault",
    [
        "sys.exit(3)",
        'return {"unsupported": True}',
        'return {"output": random.randrange(2)}',
        'return {"output": os.getpid()}',
    ],
)
def test_a_run_in_which_nothing_was_compared_is_an_error(fault):
    write("original", fault)
    write("rewrite", 'return {"output": 0}')
    assert run("fuzz", *FUZZ).exit_code == 2
    assert run("shrink", "mean/1", "--against", "original").exit_code == 2


def test_shrink_passes_no_port_that_a_varying_reference_first_agrees_with():
    write("original", 'return {"output": int(times(values) > 2)}')
    write("rewrite", 'return {"output": 0}')
    outcome = run("shrink", "mean/1", "--against", "original")
    assert (outcome.exit_code, "gave different answers" in outcome.text) == (2, True)


def test_what_is_ignored_may_vary():
    for name in ("original", "rewrite"):
        write(name, 'return {"output": {"count": len(values), "pid": os.getpid()}}')
    assert run("fuzz", *FUZZ, "--ignore", "pid").exit_code == 0


@pytest.mark.parametrize("alike", [1, 2, 20])
def test_shrinking_does_not_slide_into_what_the_reference_leaves_to_chance(alike):
    """A short input gets the same answer `alike` times, as if by luck, and then never again."""
    varying = f"max({alike}, times((values, weights)))"
    write("original", f'if len(values) < 2: return {{"output": {varying}}}')
    write("rewrite", 'return {"output": -1}')
    outcome = run("shrink", "mean/1", "--against", "original")
    assert [input_of(case) for case in outcome.failures] == [
        {"values": [0.0, 0.0], "weights": [0, 0]}
    ]
    assert "Time ran out" not in outcome.text


def test_shrink_goes_by_the_live_answer_and_says_that_the_stored_one_is_stale():
    for name in ("original", "rewrite"):
        write(name, 'return {"output": 7}')
    outcome = run("shrink", "mean/1", "--against", "original")
    assert (outcome.exit_code, "no longer gives the stored answer" in outcome.text) == (0, True)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["original", "--port", "original"], "same command"),
        (["original", "--", sys.executable, "-S", "./original.py"], "same command"),
        (["orignal"], 'no port "orignal"'),
        ([""], 'no port ""'),
    ],
)
def test_the_reference_must_be_another_port(words, said):
    outcome = conformance("fuzz", "--against", *words)
    assert (outcome.exit_code, said in words_of(outcome.output)) == (2, True)


def test_a_lone_port_is_not_held_against_itself():
    Path("one.toml").write_text('[port.original]\ncommand = ["a"]\nfixtures = "recorded"')
    outcome = conformance("fuzz", "--config", "one.toml", *FUZZ)
    assert (outcome.exit_code, "against itself" in outcome.output) == (2, True)


def test_a_reference_that_does_not_start_is_named():
    Path("one.toml").write_text('[port.original]\ncommand = ["./absent"]\nfixtures = "recorded"')
    outcome = run("fuzz", "--config", "one.toml", *FUZZ, "--", *write("rewrite"))
    assert (outcome.exit_code, "The reference, original:" in outcome.text) == (2, True)


def solved(monkeypatch, original, rewrite, **settings):
    """Fuzzes the suite's `solve` in two ports that have these deviations."""

    def ask(port, cases):
        return Transcript({case.id: replayed(SUITE, case, port.command[1:]) for case in cases})

    monkeypatch.setattr(Port, "ask", ask)
    port, against = Port("b", ("b", *rewrite), **settings), Port("a", ("a", *original))
    return fuzz_port(port, Selection(only=("solve",)), 1, Budget(inputs=30), True, against)


def test_a_cause_is_named_if_the_reference_port_gives_the_suites_answers(monkeypatch):
    assert confirmed(solved(monkeypatch, [], ["gauss-jordan"])) == ["gauss-jordan"]
    assert solved(monkeypatch, [], ["gauss-jordan"], accept=("gauss-jordan",)).result.ok


def test_ports_that_depart_from_the_suite_alike_agree(monkeypatch):
    assert solved(monkeypatch, ["gauss-jordan"], ["gauss-jordan"]).result.ok


@pytest.mark.parametrize("accept", [(), ("any-rounding",)])
def test_the_suite_neither_explains_nor_excuses_a_difference_from_other_answers(
    monkeypatch, accept
):
    result, found = solved(monkeypatch, ["gauss-jordan"], [], accept=accept)
    assert (result.ok, result.explanation) == (False, None)
    assert all(case.answer == replayed(SUITE, case, ["gauss-jordan"]) for case in found)
