"""The files of a starter port, for a language and perhaps a suite."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import jinja2
import tomlkit

from conformance.config import DEFAULT_FILE
from conformance.config.writer import seen_from
from conformance.starters.language import FOLDER, Language
from conformance.starters.stubs import stubs
from conformance.suite import Operation, Suite
from conformance.suite.loading import built_in, load

_EXAMPLES = ("echo", "mean")


@dataclass(frozen=True)
class Starter:
    """`written` are the built-in suite's operations that it has, and `to_do` its own suite's rest.

    `suite` is as the user named it, or None for the built-in one.
    """

    language: Language
    folder: Path
    suite: str | None
    files: Mapping[Path, str]
    written: tuple[str, ...]
    to_do: tuple[str, ...]


def draft(language: Language, folder: Path, suite_name: str | None) -> Starter:
    """Nothing is written yet."""
    suite = load(suite_name)
    written = tuple(name for name in _EXAMPLES if not _redefines(suite, name))
    to_do = [each for each in suite.operations.values() if each.name not in written]
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([FOLDER / language.name, FOLDER]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    values = {
        "language": language,
        "settings": _settings(language, folder, suite_name),
        "written": written,
        "stubs": list(stubs(to_do if suite_name else (), language, written)),
    }
    own = (path.relative_to(FOLDER / language.name) for path in (FOLDER / language.name).rglob("*"))
    templates = [Path(f"{DEFAULT_FILE}.jinja"), *sorted(p for p in own if p.suffix == ".jinja")]
    files = {
        folder / path.with_suffix(""): environment.get_template(path.as_posix()).render(values)
        for path in templates
    }
    return Starter(language, folder, suite_name, files, written, tuple(op.name for op in to_do))


def _redefines(suite: Suite, name: str) -> bool:
    """Whether the example would answer for an operation that only shares its name."""

    def meaning(operation: Operation) -> object:
        return operation.summary, operation.input_schema, operation.output_schema

    own = suite.operations.get(name)
    return own is not None and meaning(own) != meaning(built_in().operations[name])


def _settings(language: Language, folder: Path, suite: str | None) -> dict[str, str]:
    """The port's table, with its values in TOML."""
    program, *arguments = language.command
    installed = next(filter(shutil.which, (program, *language.other_programs)), program)
    table = {
        "build": list(language.build),
        "command": [installed, *arguments],
        "suite": suite and _as_configured(suite, folder / DEFAULT_FILE),
    }
    return {key: tomlkit.item(value).as_string() for key, value in table.items() if value}


def _as_configured(suite: str, config: Path) -> str:
    """A module of the current folder is named by its file, since the port's folder lacks it."""
    module = suite.replace(".", "/")
    files = [suite] if suite.endswith(".py") else [f"{module}/__init__.py", f"{module}.py"]
    return next((seen_from(config, Path(file)) for file in files if Path(file).is_file()), suite)
