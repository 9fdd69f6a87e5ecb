"""`conformance check`, for Python programs."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from conformance.checking import bare
from conformance.checking import run as checking
from conformance.comparison.tolerance import Limit, Tolerance
from conformance.config import choose_ports
from conformance.errors import ConformanceError
from conformance.files.encoding import warn_of_guesses
from conformance.fixtures import Selection
from conformance.result import Result

PathLike: TypeAlias = str | os.PathLike[str]


def check(
    command: Sequence[PathLike] | None = None,
    *,
    results: PathLike | None = None,
    as_case: str | None = None,
    reference: bool = False,
    config: PathLike | None = None,
    ports: str | Sequence[str] = (),
    suite: PathLike | None = None,
    fixtures: PathLike | None = None,
    profiles: str | Sequence[str] = (),
    only: str | Sequence[str] = (),
    fields: str | Sequence[str] = (),
    accept: str | Sequence[str] = (),
    ignore: str | Sequence[str] = (),
    max_ulps: Limit = None,
    rtol: Limit = None,
    atol: Limit = None,
    timeout: float | None = None,
    batch_size: int | None = None,
    jobs: int | None = None,
    known: PathLike | None = None,
    explain: bool = True,
    encoding: str | None = None,
) -> Result:
    """Check a live port, a results file, the reference, or else the ports of conformance.toml.

    The keywords are the command's options. Nothing is printed, and a failing port raises nothing:
    the result is then false. ConformanceError means that no check could be made. A file whose
    encoding had to be guessed is named in a UnicodeWarning.
    """
    if isinstance(command, str | os.PathLike) or (command is not None and not command):
        raise ConformanceError(
            'Give the command as a list of words, as in ["node", "port.js"], or a file as results=.'
        )
    with warn_of_guesses(encoding, "encoding="):
        chosen = choose_ports(
            command=[os.fspath(word) for word in command or ()],
            results=_path(results),
            reference=reference,
            config=_path(config),
            names=_many(ports),
            suite=None if suite is None else os.fspath(suite),
            accept=_many(accept),
            tolerance=Tolerance.of(max_ulps, rtol, atol, ignore),
            timeout=timeout,
            batch_size=batch_size,
            jobs=jobs,
            known=_path(known),
        )
        selection = Selection(_path(fixtures), _many(profiles), _many(only), _many(fields))
        if as_case is not None:
            chosen, selection = bare.as_case(chosen, selection, as_case)
        return checking.check(chosen, selection, explain=explain)


def _path(path: PathLike | None) -> Path | None:
    return None if path is None else Path(path)


def _many(names: str | Sequence[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)
