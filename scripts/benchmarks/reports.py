"""Rendering each format, and loading the page, with 15 ports and thousands of mismatches."""

import math
import random
import shutil
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

from benchmarks.timing import Row, call
from conformance.fixtures.case import Case
from conformance.reports import FORMATS
from conformance.result import CaseResult, EarliestFailure, Mismatch, PortResult, Result, Status

_OPERATIONS = 30
_FOLDS = 5


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    result = crowd(cases=60 if quick else 600)
    count = sum(each.differing for port in result.ports for each in port.cases)
    size = f"{len(result.ports)} ports, {count:,} mismatches"
    for name in ("terminal", *FORMATS):
        render = partial(import_module(f"conformance.reports.{name}").render, result)
        written = (scratch / f"report.{name}").write_bytes(render().encode())
        timing = call(render, repeat=1 if quick else 3)
        yield Row(f"Render {name}: {size}, {written / 1000:,.0f} kB", timing)
    yield from _in_chromium(scratch / "report.html", size, repeat=1 if quick else 5)


def crowd(cases: int, ports: int = 15) -> Result:
    """Ports that each differ, by a few last digits, on about a tenth of the cases."""
    generator = random.Random(0)
    table = [[generator.random() for _ in range(4)] for _ in range(891)]
    asked = []
    for number in range(cases):
        op = f"op{number * _OPERATIONS // cases}"
        scores = {name: [generator.random() for _ in range(_FOLDS)] for name in ("rmse", "mae")}
        asked.append(Case(f"{op}/case-{number}", op, {"features": table}, {"scores": scores}))
    return Result(tuple(_port(f"port-{number}", asked, generator) for number in range(ports)))


def _port(name: str, cases: list[Case], generator: random.Random) -> PortResult:
    results = tuple(
        _differing(case, generator) if generator.random() < 0.1 else CaseResult(case, Status.AGREE)
        for case in cases
    )
    ops = list(dict.fromkeys(each.case.op for each in results if each.mismatches))
    return PortResult(
        name, results, earliest=tuple(EarliestFailure(op, tuple(ops[1:])) for op in ops[:1])
    )


def _differing(case: Case, generator: random.Random) -> CaseResult:
    mismatches = []
    for metric, scores in case.expected["scores"].items():
        for fold, score in enumerate(scores):
            ulps = int(10 ** generator.uniform(0, 3.5))
            gap = ulps * math.ulp(score)
            path = f"scores.{metric}[{fold}]"
            mismatches.append(Mismatch(path, score, score - gap, ulps, gap / score))
    return CaseResult(case, Status.DIFFER, tuple(mismatches), len(mismatches))


def _in_chromium(page_file: Path, size: str, repeat: int) -> Iterator[Row]:
    chromium = shutil.which("chromium")
    if chromium is None:
        yield Row("Load the page", "not measured: install chromium")
        return
    from playwright.sync_api import sync_playwright

    drawn = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()

        def load() -> None:
            page.goto(page_file.as_uri())
            page.wait_for_selector(".case")
            page.evaluate(drawn)

        def show_all() -> None:
            page.select_option("[name=status]", "")
            page.evaluate(drawn)

        yield Row(f"Load the page in Chromium: {size}", call(load, repeat))
        yield Row("Change a filter, to every case", call(show_all, repeat))
