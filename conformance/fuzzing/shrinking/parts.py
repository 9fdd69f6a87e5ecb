"""The parts of an input, each with its path and its schema."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from conformance.suite import schemas
from conformance.suite.schemas import Schema
from conformance.values import Input, Json, Path

NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?")

LONG = 1000
"""A list of more items is cut only coarsely, and its items are left as they are."""


class Part(NamedTuple):
    path: Path
    value: Json
    schema: Schema


class Cell(float):
    """A number in a CSV text, which keeps its spelling until it is replaced."""

    text: str


def parts(schema: Schema, value: Json, path: Path = ()) -> Iterator[Part]:
    """The value itself, and then all that is inside it, except in a long list."""
    yield Part(path, value, schema)
    if isinstance(value, list) and len(value) <= LONG:
        items = schema.get("items", schemas.ANY)
        for i, item in enumerate(value):
            yield from parts(items, item, (*path, i))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from parts(schema.get("properties", {}).get(key, schemas.ANY), item, (*path, key))


def scalars(value: Json) -> list[Json]:
    """All the numbers, texts and flags in a value, in no particular order."""
    found, level = [], [value]
    while level:
        found += [each for each in level if type(each) not in (list, dict)]
        inside = (x if type(x) is list else x.values() for x in level if type(x) in (list, dict))
        level = list(chain.from_iterable(inside))
    return found


def replaced(value: Json, changes: Mapping[Path, Json]) -> Json:
    """A copy with other values at some paths. It shares whatever is unchanged."""
    if () in changes:
        return changes[()]
    inside: dict[str | int, dict[Path, Json]] = {}
    for path, new in changes.items():
        inside.setdefault(path[0], {})[path[1:]] = new
    copy = value.copy()
    for key, own in inside.items():
        copy[key] = replaced(value[key], own)
    return copy


def csv_fields(schema: Schema) -> list[str]:
    return [name for name, own in schema["properties"].items() if own == schemas.CSV]


def opened(schema: Schema, fields: Input) -> dict[str, Json]:
    """The input with each CSV text as a list of rows, the header first."""
    tables = {
        name: [list(map(_cell, line.split(","))) for line in fields[name].splitlines()]
        for name in csv_fields(schema)
    }
    return {**fields, **tables}


def closed(schema: Schema, fields: Input, original: Input) -> Input:
    """The way back from `opened(schema, original)`."""
    texts = {
        name: "\n".join(",".join(map(_spelling, row)) for row in fields[name])
        + "\n" * original[name].endswith("\n")
        for name in csv_fields(schema)
    }
    return {**fields, **texts}


@lru_cache(maxsize=2**16)
def _cell(text: str) -> str | Cell:
    if not NUMBER.fullmatch(text):
        return text
    cell = Cell(text)
    cell.text = text
    return cell


def _spelling(cell: str | float) -> str:
    if isinstance(cell, str):
        return cell
    return cell.text if isinstance(cell, Cell) else re.sub(r"\.0$", "", repr(cell))
