"""Ports for the tests of fuzzing: the reference in this process, and a small program of its own."""

import json
import sys
from pathlib import Path

from conformance.fixtures import Selection
from conformance.fuzzing.fuzz import fuzz_port
from conformance.fuzzing.sampling import Budget
from conformance.ports.answer import Transcript
from conformance.ports.port import Port
from conformance.suite.answering import replayed
from reference import SUITE
from tests.conformance.project import conformance, words_of

_MEAN_ONLY = """
import json, sys, time

def mean(values):
    FAULT
    if not values:
        return {"error": "empty"}
    total = 0.0
    for value in values:
        total += value
    return {"output": {"mean": total / len(values)}}

with open("launches", "a") as launches:
    launches.write(".")
for request in map(json.loads, sys.stdin):
    said = mean(**request["input"]) if request["op"] == "mean" else {"unsupported": True}
    print(json.dumps({"id": request["id"], **said}), flush=True)
"""


def mean_port(fault="pass", name="port.py"):
    """Writes a port that has only `mean`, whose first line is `fault`. Returns its command."""
    Path(name).write_text(_MEAN_ONLY.replace("FAULT", fault))
    return ["--", sys.executable, "-S", name]


def run(command, *words):
    """The outcome's `port` is the first of its JSON report. `failures` are the findings."""
    outcome = conformance(command, "--json", "report.json", *words)
    outcome.text = words_of(outcome.output)
    outcome.port = json.loads(Path("report.json").read_text())["ports"][0]
    outcome.failures = [c for c in outcome.port["cases"] if "Input: " in c.get("note", "")]
    return outcome


def input_of(case):
    return json.loads(case["note"].partition("Input: ")[2])


def in_process(monkeypatch, answer, **settings):
    """A port whose answers come from a function, with no launch to wait for."""
    monkeypatch.setattr(Port, "ask", lambda _, cases: Transcript({c.id: answer(c) for c in cases}))
    return Port("planted", ("unused",), **settings)


def deviating(monkeypatch, *names, **settings):
    return in_process(monkeypatch, lambda case: replayed(SUITE, case, names), **settings)


def fuzzed(port, *only, inputs=40, explain=True):
    return fuzz_port(port, Selection(only=only), 1, Budget(inputs=inputs), explain)


def confirmed(outcome):
    explanation = outcome.result.explanation
    return [cause.deviation.name for cause in explanation.causes] if explanation.confirmed else None
