"""A user's project in miniature. Its port replays results.jsonl, so a test decides what it says."""

import json
import subprocess
import sys

from click.testing import CliRunner

from conformance import fixtures
from conformance.commands.main import cli
from conformance.fixtures.case import Case, FixtureFile

CONFORMANCE = [sys.executable, "-m", "conformance"]
PORT = [sys.executable, "-S", "port.py"]

CASES = (
    Case("add/tenths", "add", {"values": [0.1, 0.2]}, {"sum": 0.30000000000000004, "count": 2}),
    Case("add/one", "add", {"values": [1.0]}, {"sum": 1.0, "count": 1}),
    Case("add/empty", "add", {"values": []}, refuses="no values"),
    Case("greet/japanese", "greet", {"name": "いろは"}, {"text": "こんにちは、いろは"}),
)
EXTRA = Case("negate/half", "negate", {"value": 0.5}, {"value": -0.5}, profile="extra")

_REPLAY = """
import json, sys
asked = [json.loads(line)["id"] for line in sys.stdin]
with open("launches", "a") as launches:
    print(*asked, file=launches)
for answer in map(json.loads, open("results.jsonl")):
    if answer["id"] in asked:
        if "crash" in answer:
            sys.exit(3)
        print(json.dumps(answer), flush=True)
"""


def right_answer(case):
    return {"output": case.expected} if case.refuses is None else {"error": "no"}


def conformance(*words, stdin=None):
    """Runs the command in this process. An uncaught exception fails the test."""
    return CliRunner().invoke(cli, list(map(str, words)), input=stdin, catch_exceptions=False)


def launch(*words, **options):
    """Runs the command as a process of its own."""
    return subprocess.run([*CONFORMANCE, *map(str, words)], capture_output=True, **options)


def words_of(text):
    """The text without the line breaks that wrapping put in."""
    return " ".join(text.split())


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.results = folder / "results.jsonl"
        files = [
            FixtureFile("core", "add", CASES[:3]),
            FixtureFile("core", "greet", CASES[3:]),
            FixtureFile("extra", "negate", (EXTRA,)),
        ]
        fixtures.save(files, folder / "cases", "generate")
        (folder / "port.py").write_text(_REPLAY)
        self.answer({})

    def answer(self, changes):
        """Sets the port's answers: the right ones, except for `changes`. None is no answer."""
        answers = {case.id: right_answer(case) for case in (*CASES, EXTRA)} | changes
        lines = [json.dumps({"id": key, **said}) + "\n" for key, said in answers.items() if said]
        self.results.write_text("".join(lines))

    def configure(self, settings="", name="mine"):
        with (self.folder / "conformance.toml").open("a") as file:
            file.write(f'[port.{name}]\ncommand = {json.dumps(PORT)}\nfixtures = "cases"\n')
            file.write(f"{settings}\n")

    def launches(self):
        return [line.split() for line in (self.folder / "launches").read_text().splitlines()]

    def run(self, *words):
        """`conformance check`. The outcome's `ports` are those of its JSON report."""
        report = self.folder / "report.json"
        report.unlink(missing_ok=True)
        outcome = conformance("check", "--no-explain", "--json", report, *words)
        outcome.text = words_of(outcome.output)
        outcome.ports = json.loads(report.read_text())["ports"] if report.exists() else []
        outcome.statuses = {c["id"]: c["status"] for port in outcome.ports for c in port["cases"]}
        return outcome

    def check(self, *words):
        """Checks the recorded answers."""
        return self.run("--fixtures", "cases", "results.jsonl", *words)
