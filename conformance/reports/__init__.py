"""Every rendering of a result. A file format is a module here with `render(result) -> str`."""

from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from conformance.errors import ConformanceError
from conformance.result import PortResult, Result

FORMATS = {
    "json": "Write every verdict and mismatch as JSON.",
    "junit": "Write JUnit XML, for a CI server.",
    "markdown": "Write Markdown, for a job summary.",
    "html": "Write one page that opens offline.",
}
_OPENING = 15  # The bytes with which all reports of one format start.


def write(result: Result, files: Mapping[str, Path]) -> None:
    """Write each format to its file. One that can't be written doesn't stop the others."""
    from conformance.files import replace

    problems = []
    for name, path in files.items():
        try:
            replace(path, _render(name, result))
        except ConformanceError as error:
            problems.append(str(error))
    if problems:
        raise ConformanceError("\n".join(problems))


def write_error(message: str, files: Mapping[str, Path]) -> None:
    """Say that no check was made, so that an earlier run's pass doesn't stand for this one.

    A file that doesn't start as a report does is spared: it may be an input, named by mistake.
    """
    from conformance.files import replace

    for name, path in files.items():
        text = _render(name, Result((PortResult("conformance", error=message),))).encode()
        with suppress(OSError, ConformanceError):
            if path.is_file():
                with path.open("rb") as old:
                    if not text.startswith(old.read(_OPENING)):
                        continue
            replace(path, text)


def _render(name: str, result: Result) -> str:
    text: str = import_module(f"{__name__}.{name}").render(result)
    return text
