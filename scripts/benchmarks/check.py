"""check, export, show, generate, record and the pytest plugin, on the shipped cases."""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.timing import CONFORMANCE, PEERS, Row, process, versus
from conformance import fixtures
from conformance.fixtures import reader
from conformance.fixtures.case import FixtureFile
from reference import SUITE

PYTHON = sys.executable
ECHO = """
import json, sys
for request in map(json.loads, sys.stdin):
    print(json.dumps({"id": request["id"], "output": request["input"]}))
"""


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    repeat = 1 if quick else 5
    shipped = [reader.read(stored.path) for stored in fixtures.files_of(SUITE)]
    core = [file for file in shipped if file.profile == "core"]
    if quick:
        shipped = core = [file for file in core if file.name == "mean"]
    schemas = {name: dict(op.output_schema) for name, op in SUITE.operations.items()}
    (scratch / "schemas.json").write_text(json.dumps(schemas))

    yield _check("all profiles", _project(scratch / "all", shipped, 1), repeat)
    project = _project(scratch / "core", core, 1)
    yield _check("core", project, repeat)
    if not quick:
        yield _check("core x10", _project(scratch / "core-10", core, 10), 1)
    yield from _other_commands("core", project, repeat)
    yield _record(project, 100 if quick else 1000, repeat)
    if not quick:
        yield Row("generate --check", process(CONFORMANCE, "generate", "--check", repeat=1))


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


def _check(size: str, project: Path, repeat: int) -> Row:
    files = "fixtures", "results.jsonl"
    ours = process(CONFORMANCE, "check", "--fixtures", *files, cwd=project, repeat=repeat)
    script = PYTHON, PEERS / "check_deepdiff.py", *files, "../schemas.json"
    theirs = process(*script, cwd=project, repeat=repeat)
    return versus(f"check, {size}", ours, {"CSafeLoader, jsonschema and DeepDiff": theirs})


def _other_commands(size: str, project: Path, repeat: int) -> Iterator[Row]:
    commands = {
        "export": [CONFORMANCE, "export"],
        "show": [CONFORMANCE, "show", "mean"],
    }
    for name, command in commands.items():
        timing = process(*command, "--fixtures", "fixtures", cwd=project, repeat=repeat)
        yield Row(f"{name}, {size}", timing)
    plugin = [
        PYTHON,
        "-m",
        "pytest",
        "-q",
        "--disable-plugin-autoload",
        "-pconformance.plugin",
        "conformance.toml",
    ]
    yield Row(f"pytest plugin, {size}", process(*plugin, cwd=project, repeat=repeat))


def _record(project: Path, count: int, repeat: int) -> Row:
    lines = (
        f"- {{id: own/{n}, op: own, input: {{rate: {n}e-5, values: {list(range(n, n + 20))}}}}}\n"
        for n in range(count)
    )
    (project / "cases.yaml").write_text("".join(lines))
    command = [CONFORMANCE, "record", "cases.yaml", "--out", "own", "--", PYTHON, "-c", ECHO]
    return Row(f"record, {count} cases", process(*command, cwd=project, repeat=repeat))
