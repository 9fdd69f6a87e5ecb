"""Changes one port's table in conformance.toml, and leaves the rest of the file as it is."""

import os
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

import tomlkit
from tomlkit.items import Array, Table

from conformance.config import reader
from conformance.errors import ConformanceError, suggestion
from conformance.files import reading, writing
from conformance.files.encoding import decode
from conformance.ports.port import STANDARD_INPUT, Port

Settings: TypeAlias = Mapping[str, str | float | Sequence[str]]
"""Keys of a port's table. An empty value takes the key away."""

WIDTH = 100
_SETS = ("accept", "covers")


def settings_for(
    path: Path,
    name: str,
    command: Sequence[str],
    results: Path | None,
    fixtures: Path | None,
    profiles: Sequence[str],
    suite: str | None,
    launch: Mapping[str, float],
    added: Mapping[str, Sequence[str]],
) -> Settings:
    """What a command line changes in a port's table. Its paths start at the current folder.

    `launch` has fields of a `Port`. The lists of `added` go after the table's own.
    """
    tables = reader.tables(_text(path), path)
    if bool(command) == bool(results) and (command or name not in tables):
        hint = "" if command else suggestion(name, tables)
        raise ConformanceError(
            f"After the name, give either a results file, or -- and the port's command.{hint}"
        )
    if results and (results == STANDARD_INPUT or writing.is_stream(results)):
        raise ConformanceError("A gate reads the results again. Save them, and name the file.")
    own = tables.get(name, {})
    settings: dict[str, str | float | Sequence[str]] = {}
    if command or results:
        settings |= {"command": command, "results": seen_from(path, results) if results else ""}
    if command and list(command) != own.get("command") and "cwd" not in own:
        settings["cwd"] = "" if (here := seen_from(path, Path())) == "." else here
    if suite:
        settings["suite"] = seen_from(path, Path(suite)) if suite.endswith(".py") else suite
    if fixtures:
        settings["fixtures"] = seen_from(path, fixtures)
    for key, number in launch.items():
        if not number > 0:
            raise ConformanceError(f"--{key.replace('_', '-')} must be above 0, not {number}.")
        settings[key.replace("_", "-")] = number
    for key, items in added.items():
        if items:
            settings[key] = [*dict.fromkeys((*own.get(key, ()), *items))]
    return settings | ({"profiles": profiles} if profiles else {})


def source_of(path: Path, name: str) -> str:
    """The command or the results file that the file gives a port. Empty if it has no such port."""
    own = reader.tables(_text(path), path).get(name, {})
    return shlex.join(own.get("command", ())) or str(own.get("results", ""))


def draft(path: Path, name: str, settings: Settings) -> Port:
    """The port as the file would have it with these settings. Nothing is written."""
    return _port(_edited(_text(path), path, name, settings), path, name)


def write(path: Path, name: str, settings: Settings) -> bool:
    """Whether the file had to change."""
    with writing.locked(path):
        old = _text(path)
        new = _edited(old, path, name, settings)
        if new == old:
            return False
        _port(new, path, name)
        writing.replace(path, new.replace("\n", "\r\n") if old and _has_crlf(path) else new)
        return True


def seen_from(config: Path, path: Path) -> str:
    """A path of the command line as the file spells it. A whole one stays so if it leads away."""
    folder = Path(os.path.realpath(config.parent))
    target = Path(os.path.realpath(path.parent), path.name)
    if path.is_absolute() and not target.is_relative_to(folder):
        return path.as_posix()
    return Path(os.path.relpath(target, folder)).as_posix()


def _text(path: Path) -> str:
    return reading.read_text(path, reader.LARGEST) if path.exists() else ""


def _has_crlf(path: Path) -> bool:
    return b"\r\n" in decode(reading.read_bytes(path, reader.LARGEST), str(path))[0]


def _port(text: str, path: Path, name: str) -> Port:
    return next(port for port in reader.parse(text, path) if port.name == name)


def _edited(text: str, path: Path, name: str, settings: Settings) -> str:
    if name not in reader.tables(text, path):
        return _with_table(text, path, name, settings)
    document = tomlkit.parse(text)
    own = document["port"][name]
    # To tomlkit, the comments above the next table are the end of this one.
    body = own.value.body if isinstance(own, Table) else []
    ending = []
    while body and body[-1][0] is None:
        ending.append(body.pop())
    for key, value in settings.items():
        if not value:
            own.pop(key, None)
        elif key in _SETS and isinstance(own.get(key), Array) and isinstance(value, Sequence):
            _refill(own[key], value)
        elif own.get(key) != (value if isinstance(value, str | float | int) else list(value)):
            own[key] = _item(key, value)
    body.extend(reversed(ending))
    return tomlkit.dumps(document)


def _with_table(text: str, path: Path, name: str, settings: Settings) -> str:
    """The table goes last, so that no comment is parted from what follows it."""
    own = {key: _item(key, value) for key, value in settings.items() if value}
    before = text.rstrip("\n") + "\n\n" if text.strip() else ""
    whole = before + tomlkit.dumps({"port": {name: own}})
    try:
        tomlkit.parse(whole)
    except ValueError:
        raise ConformanceError(
            f"{path} has its ports inside braces, so no table can be added. "
            "Give each its own, as in [port.NAME]."
        ) from None
    return whole


def _refill(array: Array, names: Sequence[str]) -> None:
    """Items that stay keep their comments."""
    for name in [name for name in array if name not in names]:
        array.remove(name)
    array.extend(name for name in names if name not in array)


def _item(key: str, value: str | float | Sequence[str]) -> str | float | Array:
    if isinstance(value, str | float | int):
        return value
    array = tomlkit.array()
    array.extend(value)
    return array.multiline(len(f"{key} = {array.as_string()}") > WIDTH)
