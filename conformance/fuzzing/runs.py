"""What the two commands share: every port side by side, and the saving of what they find."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from conformance import fixtures
from conformance.case import Case, FixtureFile
from conformance.errors import ConformanceError
from conformance.live import side_by_side
from conformance.port import Port
from conformance.result import PortResult, Result

AUTHOR = "fuzz"
"""Of both commands' files, so that either may find again what the other has saved."""


class Outcome(NamedTuple):
    result: PortResult
    found: tuple[Case, ...] = ()


def run_all(ports: Sequence[Port], run: Callable[[Port], Outcome], folder: Path | None) -> Result:
    """A port that can't be checked has an `error`, so that it doesn't hide the others."""

    def guarded(port: Port) -> Outcome:
        try:
            return run(port)
        except ConformanceError as error:
            return Outcome(PortResult(port.name, error=str(error)))

    if folder and folder.exists() and not folder.is_dir():
        raise ConformanceError(f"{folder} is not a folder. Give --save a folder for fixtures.")
    outcomes = side_by_side([partial(guarded, port) for port in ports])
    return Result(tuple(_saved(outcome, folder) for outcome in outcomes))


def _saved(outcome: Outcome, folder: Path | None) -> PortResult:
    """One file for each case, named after it, so that no run writes over another's findings."""
    result, found = outcome
    if not found:
        return result
    if folder is None:
        return replace(result, notes=(*result.notes, "To keep what was found, add --save DIR."))
    files = [FixtureFile(case.profile, re.sub(r"[^\w-]+", ".", case.id), (case,)) for case in found]
    try:
        fixtures.save(files, folder, AUTHOR)
    except ConformanceError as error:
        return replace(result, faults=(*result.faults, f"Not saved: {error}"))
    note = f"Saved in {folder}. `conformance check --fixtures` replays that folder."
    return replace(result, notes=(*result.notes, note))
