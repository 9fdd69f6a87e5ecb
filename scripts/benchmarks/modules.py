"""A plain module as the reference: how soon, and how rightly, a port's lines are named."""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from benchmarks.planting import edits
from benchmarks.timing import CONFORMANCE, ROOT, Row, Timing, process


def _check(scratch: Path, changed: Mapping[str, str]) -> tuple[Timing, str]:
    port, report = scratch / "port.py", scratch / "report.json"
    lines = edits.write_port(port, changed)
    words = "check", "--suite", edits.LIBRARY, "--json", report, "--", sys.executable, "-S", port
    timing = process(CONFORMANCE, *words, status=1, repeat=1)
    causes = json.loads(report.read_text(encoding="utf-8"))["ports"][0]["explanation"]["causes"]
    named = [(int(each.get("where", "0").split(":")[-1]), each["confirmed"]) for each in causes]
    sure, guessed = ({line for line, sure in named if sure is wanted} for wanted in (True, False))
    return timing, (
        f"{len(sure & lines)} confirmed at their line, {len(guessed & lines - sure)} more "
        f"suggested there, {len(sure - lines)} confirmed at another"
    )


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    words, shop = ("check", "--suite", "shop.py", "--", "node", "port.mjs"), ROOT / "examples/shop"
    timing = process(CONFORMANCE, *words, status=1, repeat=1 if quick else 3, cwd=shop)
    yield Row("examples/shop, from nothing to its five causes", timing)
    if quick:
        return
    size = edits.LIBRARY.read_text(encoding="utf-8").count("\n")
    for kind, changed in (("derived", edits.FORESEEN), ("other", edits.UNFORESEEN)):
        timing, named = _check(scratch, changed)
        what = f"A module of {size} lines, with {len(changed)} edits of {kind} kinds"
        yield Row(what, f"{named}; {timing}")
