"""A port of the built-in suite with a real port's flaws, as answers that a test can edit."""

import json
from functools import cache
from pathlib import Path

from conformance import fixtures
from conformance.fixtures.case import FixtureFile
from conformance.ports.answer import Output
from conformance.suite.answering import replayed
from conformance.suite.loading import built_in
from tests.conformance.project import conformance

OPS = ("classification", "fixed", "mean", "prepare", "regression", "report", "roc", "solve")
DEVIATIONS = ("gauss-jordan", "first-threshold-infinity", "scaled-half-up")
KNOWN = Path("known-failures/mine.yaml")
CONFIG = Path("conformance.toml")


@cache
def cases():
    every = fixtures.load(profiles=["core"], only=[f"{op}/*" for op in OPS])
    return tuple(case for case in every if len(repr(case.input)) < 3000)


def answers(deviations=DEVIATIONS):
    """Besides: no `classification` or `mse`, other columns, a short report and a missing guard."""
    said = {}
    for case in cases():
        answer = replayed(built_in(), case, deviations)
        if case.op == "classification":
            said[case.id] = {"unsupported": True}
        elif isinstance(answer, Output):
            said[case.id] = {"output": _reshaped(case, json.loads(json.dumps(answer.value)))}
        else:
            said[case.id] = {"error": "no"}
    return said | {"mean/empty": {"output": {"mean": 0}}}


def _reshaped(case, output):
    if case.op == "regression":
        del output["mse"]
    if case.op == "report":
        output["text"] = "".join(output["text"].splitlines(keepends=True)[:-2])
    if case.op == "prepare" and case.input["dataset"] == "survived":
        output["features"] = [[b, a, c] for a, b, c in output["features"]]
    return output


def save_cases(chosen=None):
    files = [FixtureFile("core", "all", tuple(chosen or cases()))]
    fixtures.save(files, Path("some"), "generate")


def say(said):
    lines = (json.dumps({"id": name, **answer}) + "\n" for name, answer in said.items())
    Path("mine.jsonl").write_text("".join(lines))


def adopt(*words):
    return conformance("adopt", "mine", "mine.jsonl", "--fixtures", "some", *words)
