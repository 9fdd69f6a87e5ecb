"""Values in the part of YAML that versions 1.1 and 1.2 read alike, laid out for a person."""

import json
import re
from collections.abc import Mapping

from conformance.values import Json

WIDTH = 100
_WIDEST_ROW = 32  # A row of a table stays on one line, up to this many cells.
_LONGEST_KEY = 1000  # YAML wants "? " before a key of more than 1024 characters.
_NOT_FINITE = {"inf": ".inf", "-inf": "-.inf", "nan": ".nan"}
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_LINE = re.compile(r".*\n|.+")


def field(key: str, value: Json, indent: int = 0) -> str:
    """The lines of `key: value`, where the key is a plain word."""
    return f"{' ' * indent}{key}: {_value(value, indent + 2, WIDTH - indent - len(key) - 2)}\n"


def item(fields: Mapping[str, Json]) -> str:
    """The lines of one mapping in a list at the top level."""
    return "-" + "".join(field(key, value, 2) for key, value in fields.items())[1:]


def short_item(fields: Mapping[str, Json]) -> str:
    """An `item` with several keys to a line, unless one of its values needs more than a line."""
    parts = [f"{key}: {_value(value, 0, WIDTH - len(key) - 6)}" for key, value in fields.items()]
    if any("\n" in part for part in parts):
        return item(fields)
    return "- {" + _wrap(parts, 3, WIDTH - 3).lstrip() + "}\n"


def _value(value: Json, indent: int, room: int) -> str:
    """`room` is left on the current line, and further lines start at `indent`."""
    if isinstance(value, str):
        return _text(value, indent, room)
    if isinstance(value, dict):
        entries = [_entry(key, inner, indent) for key, inner in value.items()]
        return "{" + _join(entries, indent, room) + "}"
    if not isinstance(value, list):
        return _scalar(value)
    if _is_flat(value):
        return "[" + _wrap(list(map(_scalar, value)), indent, room) + "]"
    return "[" + _join([_row(inner, indent) for inner in value], indent, room) + "]"


def _entry(key: str, value: Json, indent: int) -> str:
    name = _scalar(key)
    mark = "? " if len(name.encode(errors="replace")) > _LONGEST_KEY else ""
    return f"{mark}{name}: {_value(value, indent + 2, WIDTH - indent - len(name) - 3)}"


def _row(value: Json, indent: int) -> str:
    if isinstance(value, list) and len(value) <= _WIDEST_ROW and _is_flat(value):
        return "[" + ", ".join(map(_scalar, value)) + "]"
    return _value(value, indent + 2, WIDTH - indent - 1)


def _is_flat(values: list[Json]) -> bool:
    return not any(isinstance(value, list | dict) for value in values)


def _join(parts: list[str], indent: int, room: int) -> str:
    """All on the current line if they fit, or else each on its own."""
    if sum(len(part) + 2 for part in parts) <= room and not any("\n" in part for part in parts):
        return ", ".join(parts)
    return ",".join("\n" + " " * indent + part for part in parts)


def _wrap(parts: list[str], indent: int, room: int) -> str:
    if sum(len(part) + 2 for part in parts) <= room:
        return ", ".join(parts)
    lines: list[list[str]] = []
    left = 0
    for part in parts:
        if len(part) + 2 > left:
            lines.append([])
            left = WIDTH - indent
        lines[-1].append(part)
        left -= len(part) + 2
    return _join([", ".join(line) for line in lines], indent, room=0)


def _text(text: str, indent: int, room: int) -> str:
    """A long text goes a line at a time. YAML drops a `\\` at a line's end and the next indent."""
    whole, lines = _scalar(text), _LINE.findall(text)
    if len(whole) <= room or len(lines) < 2:
        return whole
    escaped = (re.sub("^ ", r"\\u0020", _scalar(line)[1:-1]) for line in lines)
    return '"' + "".join("\\\n" + " " * indent + line for line in escaped) + '"'


def _scalar(value: Json) -> str:
    if isinstance(value, float):
        digits = float.__repr__(value)
        return digits if "." in digits else _NOT_FINITE.get(digits, digits.replace("e", ".0e"))
    if type(value) is int:
        return str(value)
    text = json.dumps(value, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
