"""Every rendering of a result. A file format is a module here with `render(result) -> str`."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from conformance.errors import ConformanceError
from conformance.files import writing
from conformance.result import PortResult, Result


class Format(NamedTuple):
    """`opening` matches the start of its reports, of every release, and of no user's file."""

    help: str
    opening: bytes


FORMATS = {
    "json": Format(
        "Write every verdict and mismatch as JSON.",
        rb'\{\s*"format": \d+,\s*"ok": (true|false),\s*"ports": \[\s*\{\s*"name": ',
    ),
    "junit": Format(
        "Write JUnit XML, for a CI server.",
        rb'<\?xml .*\s<testsuites>\s+<testsuite name="[^"]*" package="conformance" id="0"',
    ),
    "markdown": Format(
        "Write Markdown, for a job summary.",
        rb"## Conformance: .*\s+\| Port \| Verdict \| Cases \|",
    ),
    "html": Format(
        "Write one page that opens offline.",
        rb"<!doctype html>[\s\S]*Content-Security-Policy[\s\S]*<title>Conformance: ",
    ),
}
_OPENING_BYTES = 4096


def is_report(path: Path) -> bool:
    """Whether it is a file that holds a report, in any format."""
    with suppress(OSError):
        if path.is_file() and not writing.is_stream(path):
            with path.open("rb") as file:
                start = file.read(_OPENING_BYTES)
            return any(re.match(each.opening, start) for each in FORMATS.values())
    return False


def check_destination(name: str, path: Path) -> None:
    """Refuses a file that holds anything but an earlier report, or that can't be written."""
    writing.check_writable(path)
    if writing.is_stream(path) or _is_job_summary(name, path):
        return
    if path.exists() and path.stat().st_size and not is_report(path):
        raise ConformanceError(
            f"--{name} would write over {path}, which is not an earlier report. "
            "Name another file, or remove that one."
        )


def write(result: Result, files: Mapping[str, Path]) -> None:
    """Write each format to its file. One that can't be written doesn't stop the others."""
    problems = []
    for name, path in files.items():
        text = import_module(f"{__name__}.{name}").render(result)
        try:
            check_destination(name, path)
            if _is_job_summary(name, path):
                writing.append(path, text)
            else:
                writing.replace(path, text)
        except ConformanceError as error:
            problems.append(str(error))
    if problems:
        raise ConformanceError("\n".join(problems))


def write_error(message: str, files: Mapping[str, Path]) -> None:
    """Write reports that say that no check was made, as far as that is possible."""
    with suppress(OSError, ConformanceError):
        write(Result((PortResult("conformance", error=message),)), files)


def withdraw(name: str, path: Path) -> None:
    """Replace an earlier report, if there is one, so that its verdict can't stand for this run."""
    if is_report(path) and not _is_job_summary(name, path):
        write_error("The run has not finished: it is under way, or it ended early.", {name: path})


def _is_job_summary(name: str, path: Path) -> bool:
    """Whether it is Markdown for the file to which all commands of a GitHub Actions step add."""
    summary = os.environ.get("GITHUB_STEP_SUMMARY")
    return name == "markdown" and bool(summary and writing.same_file(path, Path(summary)))
