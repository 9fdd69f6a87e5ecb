"""Runs `fuzz` or `shrink` on every port side by side, and saves what it finds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from conformance import fixtures
from conformance.errors import ConformanceError
from conformance.fixtures import seal
from conformance.fixtures.case import FixtureFile
from conformance.fuzzing.findings import Findings
from conformance.ports.live import side_by_side
from conformance.ports.port import Port
from conformance.result import PortResult, Result


def run_all(
    ports: Sequence[Port],
    run: Callable[[Port], Findings],
    folder: Path | None,
    original: Port | None,
) -> Result:
    """A port that can't be checked has an `error`, so that it doesn't hide the others."""

    def guarded(port: Port) -> Findings:
        try:
            return run(port)
        except ConformanceError as error:
            return Findings(PortResult(port.name, error=str(error)))

    if folder and folder.exists() and not folder.is_dir():
        raise ConformanceError(f"{folder} is not a folder. Give --save a folder for fixtures.")
    if original:
        original.prepare()
    findings = side_by_side([partial(guarded, port) for port in ports])
    by = seal.AGAINST if original else seal.FUZZ
    return Result(tuple(_saved(each, folder, by) for each in findings))


def _saved(findings: Findings, folder: Path | None, by: str) -> PortResult:
    """One file for each case, named after it, so that no run writes over another's findings."""
    result, found = findings
    if not found:
        return result
    if folder is None:
        return replace(result, notes=(*result.notes, "To keep what was found, add --save DIR."))
    files = [FixtureFile(case.profile, re.sub(r"[^\w-]+", ".", case.id), (case,)) for case in found]
    try:
        fixtures.save(files, folder, by)
    except ConformanceError as error:
        return replace(result, faults=(*result.faults, f"Not saved: {error}"))
    note = f"Saved in {folder}. `conformance check --fixtures` replays that folder."
    return replace(result, notes=(*result.notes, note))
