"""What `init` prints: the files, a check that passes, and how to go on."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from conformance.config import DEFAULT_FILE
from conformance.reports.text import plain
from conformance.starters.starter import Starter
from conformance.suite.loading import BUILT_IN_NAME


def render(starter: Starter) -> str:
    return plain("\n".join(_lines(starter)))


def _lines(starter: Starter) -> Iterator[str]:
    folder, language = starter.folder, starter.language
    config = () if folder.resolve() == Path.cwd() else ("--config", str(folder / DEFAULT_FILE))
    names = ", ".join(path.relative_to(folder).as_posix() for path in starter.files)
    yield f"Wrote in {folder}: {names}"
    yield f"It needs {language.needs}."
    if starter.written:
        built_in = ("--suite", BUILT_IN_NAME) if starter.suite else ()
        only = [word for name in starter.written for word in ("--only", f"{name}/*")]
        yield f"\nIt has the built-in {' and '.join(starter.written)}. See that it agrees:"
        yield _command("check", *config, *built_in, *only)
    if starter.to_do:
        first, file = starter.to_do[0], folder / language.operations
        if starter.suite:
            yield f"\nEach stub in {file} answers `unsupported` until you write it."
            yield f"Start with {first}:"
        else:
            yield f"\nThen add {first} to {file}, where the comment is:"
        yield _command("show", first, *(("--suite", starter.suite) if starter.suite else ()))
        yield _command("check", *config, "--only", f"{first}/*")
    yield "\nTo gate it in CI, as soon as one operation answers:"
    yield _command("adopt", language.name, *config)


def _command(*words: str) -> str:
    return f"  conformance {shlex.join(words)}"
