"""Reads JSON and JSON Lines with orjson, or exactly where that would lose something."""

import io
import re
from collections.abc import Callable
from itertools import chain

from conformance.formats.json.errors import JsonError, NotJsonError
from conformance.formats.json.exact import parse_exactly, repeated_key
from conformance.formats.json.outline import outline
from conformance.formats.json.quick import parse_quickly
from conformance.values import Json

_CONTENT = re.compile(rb"\S")


def parse(data: bytes) -> Json:
    """The value of UTF-8 JSON text, in which NaN and infinities may stand bare."""
    return _parse(data, lines=False)


def parse_file(data: bytes) -> Json:
    """One JSON value, or JSON Lines as the list of their values."""
    if not data or data.isspace():
        raise NotJsonError("is empty", "Did the program that writes it fail?")
    return _parse(data, lines=_starts_with_whole_line(data))


def _parse(data: bytes, *, lines: bool) -> Json:
    seen = outline(data, data.count(b"\n") + (not data.endswith(b"\n")) if lines else 1)
    parser = parse_exactly if seen.long_integers else parse_quickly
    value = _parse_lines(data, parser) if lines else parser(data)
    # Both parsers silently keep the last of two keys alike.
    if not _has_keys([value], seen.keys):
        raise repeated_key(data)
    return value


def _starts_with_whole_line(data: bytes) -> bool:
    """Whether the first of several lines is a value by itself."""
    first = _CONTENT.search(data)
    end = data.find(b"\n", first.start()) if first else -1
    if end < 0 or not _CONTENT.search(data, end):
        return False
    try:
        parse(data[:end])
    except NotJsonError:
        return False
    return True


def _parse_lines(data: bytes, parser: Callable[[bytes], Json]) -> list[Json]:
    values = []
    for number, line in enumerate(io.BytesIO(data), 1):
        try:
            if not line.isspace():
                values.append(parser(line.rstrip(b"\n")))
        except JsonError as error:
            error.line = number
            raise
    return values


def _has_keys(level: list[Json], wanted: int) -> bool:
    """Whether the objects in these values have `wanted` keys in all. They never have more."""
    while level and wanted:
        objects = [value for value in level if type(value) is dict]
        wanted -= sum(map(len, objects))
        if wanted:
            lists = [value for value in level if type(value) is list]
            level = list(chain.from_iterable(chain(lists, map(dict.values, objects))))
    return wanted == 0
