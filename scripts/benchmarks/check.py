"""check, export, show, generate, record and the pytest plugin, at 1, 10 and 100 times the cases."""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.timing import CONFORMANCE, PEERS, Row, Timing, process, versus, within
from conformance import bridge, fixtures
from conformance.case import FixtureFile
from conformance.fixtures import reader

PYTHON = sys.executable
ECHO = """
import json, sys
for request in map(json.loads, sys.stdin):
    print(json.dumps({"id": request["id"], "output": request["input"]}))
"""


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    repeat = 1 if quick else 5
    shipped = [reader.read(stored.path) for stored in fixtures.index()]
    core = [file for file in shipped if file.profile == "core"]
    if quick:
        shipped = core = [file for file in core if file.name == "mean"]
    schemas = {name: dict(op.output_schema) for name, op in bridge.operations().items()}
    (scratch / "schemas.json").write_text(json.dumps(schemas))

    yield from _start_up(repeat)
    yield from _against_peers("all profiles", _project(scratch / "all", shipped, 1), repeat)
    for times in (1,) if quick else (1, 10, 100):
        project = _project(scratch / f"core-{times}", core, times)
        runs = max(1, repeat // times)
        yield from _against_peers(f"core x{times}", project, runs, times)
        yield from _other_commands(f"core x{times}", project, runs)
        yield _record(project, 100 * times, runs)
    if not quick:
        yield within("generate --check", process(CONFORMANCE, "generate", "--check", repeat=1), 20)


def _start_up(repeat: int) -> Iterator[Row]:
    bare = process(PYTHON, "-c", "pass", repeat=repeat).seconds
    for words, seconds in (
        ("--help", 0.1),
        ("show mean/tenths", 0.35),
        ("show tree", 0.35),
        ("show", 0.35),
    ):
        ours = process(CONFORMANCE, *words.split(), repeat=repeat)
        yield within(f"{words}, beyond a bare Python", Timing(ours.seconds - bare), seconds)


def _project(folder: Path, files: Sequence[FixtureFile], times: int) -> Path:
    """A folder with the fixtures repeated under new ids, right answers, and a conformance.toml."""
    copies = [
        replace(
            file,
            name=f"{file.name}.{copy}",
            cases=tuple(replace(case, id=f"{case.id}-{copy}") for case in file.cases),
        )
        for copy in range(times)
        for file in files
    ]
    fixtures.save(copies, folder / "fixtures", "generate")
    with (folder / "results.jsonl").open("w") as results:
        for case in (case for file in copies for case in file.cases):
            answer = {"output": case.expected} if case.refuses is None else {"error": "refused"}
            print(json.dumps({"id": case.id, **answer}), file=results)
    (folder / "conformance.toml").write_text(
        '[port.recorded]\nresults = "results.jsonl"\nfixtures = "fixtures"\n'
    )
    return folder


def _against_peers(size: str, project: Path, repeat: int, times: int = 1) -> Iterator[Row]:
    def run(*command: str | Path) -> Timing:
        return process(*command, cwd=project, repeat=repeat)

    files = "fixtures", "results.jsonl"
    ours = run(CONFORMANCE, "check", "--fixtures", *files)
    if times <= 10:  # Beyond that, this peer takes minutes.
        usual = run(PYTHON, PEERS / "check_deepdiff.py", *files, "../schemas.json")
        yield versus(f"check, {size}", ours, "CSafeLoader, jsonschema and DeepDiff", usual, 5)
    bare = run(PYTHON, PEERS / "check_bare.py", *files)
    yield versus(f"check, {size}", ours, "CSafeLoader and `==`", bare, 2)
    if times == 1:
        yield within(f"check, {size}", ours, megabytes=100)


def _other_commands(size: str, project: Path, repeat: int) -> Iterator[Row]:
    commands = {
        "check --only": [CONFORMANCE, "check", "results.jsonl", "--only", "mean/*"],
        "export": [CONFORMANCE, "export"],
        "show": [CONFORMANCE, "show", "mean"],
    }
    for name, command in commands.items():
        timing = process(*command, "--fixtures", "fixtures", cwd=project, repeat=repeat)
        yield within(f"{name}, {size}", timing)
    plugin = [
        PYTHON,
        "-m",
        "pytest",
        "-q",
        "--disable-plugin-autoload",
        "-pconformance.plugin",
        "conformance.toml",
    ]
    yield within(f"pytest plugin, {size}", process(*plugin, cwd=project, repeat=repeat))


def _record(project: Path, count: int, repeat: int) -> Row:
    lines = (
        f"- {{id: own/{n}, op: own, input: {{rate: {n}e-5, values: {list(range(n, n + 20))}}}}}\n"
        for n in range(count)
    )
    (project / "cases.yaml").write_text("".join(lines))
    command = [CONFORMANCE, "record", "cases.yaml", "--out", "own", "--", PYTHON, "-c", ECHO]
    return within(f"record, {count} cases", process(*command, cwd=project, repeat=repeat))
