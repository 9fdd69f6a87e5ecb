"""The file that lists one port's known failures."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from conformance import files
from conformance.case import Json
from conformance.errors import ConformanceError
from conformance.fixtures.reader import FORMAT, LARGEST, check_format, check_keys
from conformance.known.pin import Pin
from conformance.yaml_text.writer import field, item

_HEADER = """\
# Cases that this port is known to fail, and how. `conformance check --update-known` writes them.
# Add `reason: "..."` to an entry to say why. Updates keep reasons, but not comments.
"""
_TYPES = {
    "id": (str, "text"),
    "reason": (str, "text"),
    "fails": (str, "text"),
    "wrong": (int, "a count"),
    "values": (dict, "a mapping"),
    "digest": (str, "text"),
    "cells": (str, "text"),
}


@dataclass(frozen=True, slots=True)
class Entry:
    pin: Pin
    reason: str = ""


def read(path: Path) -> dict[str, Entry]:
    """The entries by case id. A port without the file has none."""
    if not path.exists():
        return {}
    from conformance.yaml_text.reader import parse

    document = parse(files.read_text(path, LARGEST), str(path))
    entries: dict[str, Entry] = {}
    place = ""
    try:
        check_keys(document.value, ("format", "failures"), "a file of known failures")
        check_format(document.value.get("format"))
        listed = document.value.get("failures") or []
        if not isinstance(listed, list):
            raise ValueError('"failures" must be a list.')
        for fields in listed:
            place = f", line {document.lines[id(fields)]}" if id(fields) in document.lines else ""
            name, entry = _entry(fields)
            if entries.setdefault(name, entry) is not entry:
                raise ValueError(f'"{name}" is listed twice. Keep one.')
    except ValueError as error:
        raise ConformanceError(f"{path}{place}: {error}") from None
    return entries


def write(path: Path, entries: Mapping[str, Entry]) -> None:
    items = []
    for name, entry in sorted(entries.items()):
        fields = {"id": name, "reason": entry.reason, **asdict(entry.pin)}
        items.append(item({key: value for key, value in fields.items() if value}))
    failures = "failures:\n" + "".join(items) if items else field("failures", [])
    files.replace(path, _HEADER + field("format", FORMAT) + failures)


def _entry(fields: Json) -> tuple[str, Entry]:
    check_keys(fields, _TYPES, "an entry")
    given = {key: value for key, value in fields.items() if value is not None}
    for key, (kind, words) in _TYPES.items():
        if (key in given or key in ("id", "fails")) and type(given.get(key)) is not kind:
            raise ValueError(f'an entry\'s "{key}" must be {words}.')
    name, reason = given.pop("id"), given.pop("reason", "")
    return name, Entry(Pin(**given), reason)
