"""Every rendering of a result. A file format is a module here with `render(result) -> str`."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from conformance.errors import ConformanceError
from conformance.result import Result

FORMATS = {
    "json": "Write every verdict and mismatch as JSON.",
    "junit": "Write JUnit XML, for a CI server.",
    "markdown": "Write Markdown, for a job summary.",
    "html": "Write one page that opens offline.",
}


def write(result: Result, files: Mapping[str, Path]) -> None:
    """Write each format to its file. One that can't be written doesn't stop the others."""
    from conformance.files import replace

    problems = []
    for name, path in files.items():
        try:
            replace(path, import_module(f"{__name__}.{name}").render(result))
        except ConformanceError as error:
            problems.append(str(error))
    if problems:
        raise ConformanceError("\n".join(problems))
