"""How soon `conformance fuzz` finds a planted deviation or fault, and how far it shrinks it.

The table has a sample of the deviations. `python -m benchmarks.fuzz`, in scripts/, tries all.
"""

import json
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.planting.ports import within as is_within
from benchmarks.timing import CONFORMANCE, ROOT, Row, Timing
from conformance import fixtures
from conformance.fixtures import mutation
from conformance.fixtures.case import Case
from conformance.fuzzing.shrinking.parts import opened, parts
from conformance.suite.deviation import Deviation
from reference import SUITE

FEW_NUMBERS = 12
NADESIKO = ("node", "node_modules/nadesiko3/src/cnako3.mjs", "src/main.nako3")


class Run(NamedTuple):
    """`processor` counts the port's time too. `sets` are the confirmed causes and their rivals."""

    found: Sequence[Case]
    sets: Sequence[Sequence[str]]
    seconds: float
    processor: float

    @property
    def fewest(self) -> float:
        return min(map(numbers, self.found), default=float("inf"))


def numbers(case: Case) -> int:
    """All that the input holds: settings, row numbers, integer labels and CSV cells too."""
    schema = SUITE.operations[case.op].input_schema
    values = (part.value for part in parts(schema, opened(schema, case.input)))
    return sum(isinstance(x, int | float) and not isinstance(x, bool) for x in values)


def _processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(scratch: Path, *words: str, cwd: Path | None = None) -> Run:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    saved, report = folder / "saved", folder / "report.json"
    command = [CONFORMANCE, words[0], "--save", str(saved), "--json", str(report), *words[1:]]
    start, used = time.perf_counter(), _processor_seconds()
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1) or not report.exists():
        raise RuntimeError(f"{command} failed:\n{done.stdout}{done.stderr}")
    seconds, processor = time.perf_counter() - start, _processor_seconds() - used
    explanation = json.loads(report.read_text())["ports"][0]["explanation"]
    confirmed = explanation and explanation["confirmed"]
    sets = [explanation["deviations"], *explanation["alternatives"]] if confirmed else []
    return Run(fixtures.load(saved) if saved.exists() else (), sets, seconds, processor)


def deviating(*names: str) -> list[str]:
    return ["--", sys.executable, "-m", "reference", "serve", *(f"--deviate={n}" for n in names)]


def planted(scratch: Path, deviation: Deviation) -> Run:
    """A seed's inputs come in one order, so a short run that finds it shows that a long one does.

    A rounding deviation that is only there to let this one show is accepted.
    """
    *needed, _ = deviations = mutation.showing(SUITE, deviation)
    accept = [f"--accept={each.name}" for each in needed if each.kind == "rounding"]
    port = deviating(*(each.name for each in deviations))
    short = run(scratch, "fuzz", "--seed=1", "--inputs=60", *accept, *port)
    return short if short.found else run(scratch, "fuzz", "--seed=1", *accept, *port)


def rows(what: str, runs: dict[Deviation, Run]) -> Iterator[Row]:
    found = {each: own for each, own in runs.items() if own.found}
    slowest = max(own.seconds for own in runs.values())
    processor = max(own.processor for own in runs.values())
    yield Row(
        f"{what}: found, shrunk and explained",
        f"{len(found)} of {len(runs)}; at most {slowest:.1f} s, {processor:.1f} s of processor",
    )
    few = sum(own.fewest <= FEW_NUMBERS for own in found.values())
    yield Row(
        f"{what}: shrunk to {FEW_NUMBERS} numbers or fewer",
        f"{few} of {len(runs)}",
    )
    named = sum(
        any(is_within(names, [d.name for d in mutation.showing(SUITE, each)]) for names in own.sets)
        for each, own in found.items()
    )
    yield Row(f"{what}: among the confirmed causes", f"{named} of {len(runs)}")


def faulty_nadesiko(scratch: Path) -> Path:
    """A copy of the port whose tree learns from the first 50 rows only."""
    source, copy = ROOT / "ports" / "nadesiko3", scratch / "nadesiko3"
    shutil.copytree(source / "src", copy / "src")
    (copy / "node_modules").symlink_to(source / "node_modules")
    tree, head = copy / "src" / "tree.nako3", "決定木学習とは\n"
    fault = (
        "    特徴量=配列範囲コピー(特徴量,0…49)\n    ラベル一覧=配列範囲コピー(ラベル一覧,0…49)\n"
    )
    text = tree.read_text(encoding="utf-8")
    if head not in text:
        raise LookupError(f"{tree} no longer holds {head!r}")
    tree.write_text(text.replace(head, head + fault), encoding="utf-8")
    return copy


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    sample = mutation.of_profile(SUITE, "core")[2 :: 1000 if quick else 10]
    yield from rows("Every tenth `core` deviation", {d: planted(scratch, d) for d in sample})
    if quick:
        return
    table = run(scratch, "shrink", "evaluate/survived", *deviating("blanks-as-zero"))
    yield Row(f"891 rows shrunk to {table.fewest} numbers", Timing(table.seconds))
    if shutil.which("node") and (ROOT / "ports" / "nadesiko3" / "node_modules").exists():
        own = run(scratch, "fuzz", "--seed=1", "--", *NADESIKO, cwd=faulty_nadesiko(scratch))
        sizes = [len(case.input["targets"]) for case in own.found if case.op == "tree"]
        yield Row(
            "A fault above 50 rows in the Nadesiko3 port",
            f"shrunk to {sizes[0]} rows in {own.seconds:.0f} s" if sizes else "not found",
        )


def main() -> None:
    runs = {}
    with tempfile.TemporaryDirectory() as scratch:
        for each in mutation.of_profile(SUITE, "core"):
            runs[each] = own = planted(Path(scratch), each)
            times = f"{own.seconds:.1f} s, {own.processor:.1f} s of processor"
            print(f"{each.name}: {own.fewest} numbers, {times}", *own.sets, sep="; ", flush=True)
    whole = {each: own for each, own in runs.items() if "@" not in each.name}
    for row in (*rows("Without @", whole), *rows("All", runs)):
        print(f"{row.what}: {row.measured}")


if __name__ == "__main__":
    main()
