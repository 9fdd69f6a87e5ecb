"""Picks the parser for a text, and checks its keys: both silently keep the last of two alike."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain

from conformance.case import Json
from conformance.parsing.exact import parse_exactly, repeated_key
from conformance.parsing.outline import outline
from conformance.parsing.problems import JsonError, NotJsonError
from conformance.parsing.quick import parse_quickly

_CONTENT = re.compile(rb"\S")


@dataclass(frozen=True, slots=True)
class Document:
    """`booleans` is false only if `value` holds none."""

    value: Json
    booleans: bool


def parse(data: bytes) -> Json:
    """The value of UTF-8 JSON text, in which NaN and infinities may stand bare."""
    return _document(data, lines=False).value


def parse_file(data: bytes) -> Document:
    """One JSON value, or JSON Lines as the list of their values."""
    if not data or data.isspace():
        raise NotJsonError("is empty", "Did the program that writes it fail?")
    return _document(data, lines=_starts_with_whole_line(data))


def _document(data: bytes, *, lines: bool) -> Document:
    seen = outline(data, data.count(b"\n") + (not data.endswith(b"\n")) if lines else 1)
    parser = parse_exactly if seen.long_integers else parse_quickly
    value = _parse_lines(data, parser) if lines else parser(data)
    if not _has_keys([value], seen.keys):
        raise repeated_key(data)
    return Document(value, seen.booleans)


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
