"""Parses with orjson where that loses nothing.

It rounds integers beyond 64 bits and keeps the last of two equal keys, both silently, so the text
is checked for either.
"""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain

import orjson

from conformance.case import Json
from conformance.limits import MAX_VALUES
from conformance.parsing.exact import parse_exactly, repeated_key
from conformance.parsing.outline import may_have_long_integer, outline
from conformance.parsing.problems import JsonError, NotJsonError

_CONTENT = re.compile(rb"\S")


@dataclass(frozen=True, slots=True)
class Document:
    """`booleans` is false only if `value` holds none."""

    value: Json
    booleans: bool


def parse(data: bytes) -> Json:
    """The value of UTF-8 JSON text, in which NaN and infinities may stand bare."""
    return _document(data, lambda parser: [parser(data)]).value[0]


def parse_file(data: bytes) -> Document:
    """One JSON value, or JSON Lines as the list of their values."""
    if not data or data.isspace():
        raise NotJsonError("is empty", "Did the program that writes it fail?")
    if _starts_with_whole_line(data):
        return _document(data, lambda parser: _parse_lines(data, parser))
    document = _document(data, lambda parser: [parser(data)])
    return Document(document.value[0], document.booleans)


def _document(data: bytes, parse_all: Callable[[Callable[[bytes], Json]], list[Json]]) -> Document:
    seen = outline(data)
    values = parse_all(parse_exactly if may_have_long_integer(data) else _parse_quickly)
    if not _has_keys(values, seen.keys):
        raise repeated_key(data)
    return Document(values, seen.booleans)


def _parse_quickly(data: bytes) -> Json:
    try:
        return orjson.loads(data)
    except orjson.JSONDecodeError:
        return parse_exactly(data)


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
    if data.count(b"\n") > MAX_VALUES:
        raise JsonError(f"has more than the limit of {MAX_VALUES:,} lines", "Split it.")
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
