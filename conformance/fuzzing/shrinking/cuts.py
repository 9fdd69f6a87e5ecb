"""Inputs with fewer rows, columns, items or fields."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice
from operator import itemgetter
from typing import NamedTuple

from conformance.fuzzing.shrinking.parts import (
    LONG,
    Part,
    closed,
    csv_fields,
    opened,
    parts,
    replaced,
)
from conformance.suite import schemas
from conformance.suite.schemas import Schema
from conformance.values import Input, Json, Path

MOST_SUBSETS = 40
"""A length with no more subsets than this has them all tried."""


class Axis(NamedTuple):
    """Something that has `length` positions. `keep(positions)` is the input with only those.

    A `doubtful` one probably parts paired lists, and is only cut in half.
    """

    length: int
    keep: Callable[[Sequence[int]], Input]
    doubtful: bool = False


def smaller(schema: Schema, fields: Input) -> Iterator[Input]:
    whole = opened(schema, fields)
    inside = [part for part in parts(schema, whole) if isinstance(part.value, list | dict)]
    axes = [*_row_axes(whole, inside), *_column_axes(whole, inside), *_csv_axes(schema, whole)]
    axes += _inner_axes(schema, whole, inside)
    return (closed(schema, cut, fields) for cut in cut_along(axes))


def cut_along(axes: Sequence[Axis]) -> Iterator[Input]:
    """The boldest cuts come first."""
    return (axis.keep(kept) for _, axis, kept in heapq.merge(*map(_cuts, axes), key=itemgetter(0)))


def _cuts(axis: Axis) -> Iterator[tuple[int, Axis, Sequence[int]]]:
    """Each with the round in which to try it: blocks are halved from one round to the next."""
    if axis.length > LONG:
        yield from ((round_, axis, kept) for round_, kept in _coarse_cuts(axis))
        return
    everything = range(axis.length)
    if axis.length:
        yield 0, axis, ()
    size, round_ = axis.length, 0
    while size > 1:
        size, round_ = (size + 1) // 2, round_ + 1
        if axis.doubtful and round_ > 1 and axis.length > 4:
            return
        for start in range(0, axis.length, size):
            if 1 < round_ <= 4:
                yield round_, axis, everything[start : start + size]
            yield round_, axis, [*everything[:start], *everything[start + size :]]
    # A last digit often depends on items that are far apart.
    for size in range(1, axis.length - 1):
        subsets = list(islice(combinations(everything, size), MOST_SUBSETS + 1))
        if len(subsets) <= MOST_SUBSETS:
            yield from ((round_ + 1, axis, kept) for kept in subsets)


def _coarse_cuts(axis: Axis) -> Iterator[tuple[int, Sequence[int]]]:
    """A few, since each is costly to try. Thinning out keeps the shares of the classes."""
    if axis.doubtful:
        return
    everything, half = range(axis.length), axis.length // 2
    for step in (axis.length // 50, 16, 4, 2):
        yield -1, everything[::step]
    yield from ((-1, everything[:half]), (-1, everything[half:]), (0, ()))
    for round_, step in enumerate((4, 8, 16), 2):
        yield round_, [i for i in everything if i % step]


def _only(items: Sequence[Json], kept: Sequence[int]) -> list[Json]:
    return [items[i] for i in kept if i < len(items)]


def _row_axes(fields: Input, inside: Sequence[Part]) -> Iterator[Axis]:
    """Lists of one length may be paired, or equally long by chance, so each grouping is tried."""
    lists = [p for p in inside if len(p.path) == 1 and p.schema != schemas.CSV]
    lists = [p for p in lists if isinstance(p.value, list)]
    table = next((p for p in lists if p.schema == schemas.ROWS), None)
    numbered = [p for p in inside if p.schema == schemas.ROW_NUMBERS]

    def keep(group: Sequence[Part], kept: Sequence[int]) -> Input:
        cut: Input = replaced(fields, {p.path: _only(p.value, kept) for p in group})
        if table and numbered and any(p is table for p in group):
            return _renumbered(cut, inside, len(table.value), kept)
        return cut

    for size in range(len(lists), 0, -1):
        for group in combinations(lists, size):
            length = len(group[0].value)
            if all(len(p.value) == length for p in group):
                others = sum(len(p.value) == length for p in lists) - size
                yield Axis(length, partial(keep, group), doubtful=others > 0)
    if table and table.value and len(table.value) == len(table.value[0]):
        yield from _square_axes(fields, table, lists)


def _renumbered(fields: Input, inside: Sequence[Part], count: int, kept: Sequence[int]) -> Input:
    """Row numbers follow their rows. A record of them goes when a field has lost all its own."""
    new = {old: i for i, old in enumerate(kept)}

    def follow(numbers: list[int]) -> list[int]:
        outside = {n: n if n < 0 else n - count + len(kept) for n in numbers if not 0 <= n < count}
        moved = new | outside
        return [moved[n] for n in numbers if n in moved]

    changes: dict[Path, Json] = {}
    for path, value, schema in inside:
        if schema == schemas.ROW_NUMBERS:
            changes[path] = follow(value)
        elif _lists_row_numbers(schema):
            records = ({key: follow(rows) for key, rows in each.items()} for each in value)
            changes[path] = [each for each in records if all(each.values())]
    renumbered: Input = replaced(fields, changes)
    return renumbered


def _lists_row_numbers(schema: Schema) -> bool:
    """Whether it is of a list of records that hold nothing but row numbers."""
    fields = schema.get("items", {}).get("properties", {}).values()
    return bool(fields) and all(field == schemas.ROW_NUMBERS for field in fields)


def _square_axes(fields: Input, table: Part, lists: Sequence[Part]) -> Iterator[Axis]:
    """A square table stays square: with each row goes a column, its own or one further on."""
    n = len(table.value)

    def keep(shift: int, kept: Sequence[int]) -> Input:
        changes = {p.path: _only(p.value, kept) for p in lists}
        columns = sorted((i + shift) % n for i in kept)
        changes[table.path] = [_only(row, columns) for row in changes[table.path]]
        cut: Input = replaced(fields, changes)
        return cut

    return (Axis(n, partial(keep, shift)) for shift in range(min(n, 5)))


def _columns(fields: Input, names: Sequence[Json]) -> Axis:
    def keep(kept: Sequence[int]) -> Input:
        return {**fields, **{name: [_only(row, kept) for row in fields[name]] for name in names}}

    return Axis(max((len(row) for name in names for row in fields[name]), default=0), keep)


def _column_axes(fields: Input, inside: Sequence[Part]) -> Iterator[Axis]:
    yield _columns(fields, [p.path[0] for p in inside if p.schema == schemas.ROWS])


def _csv_axes(schema: Schema, fields: Input) -> Iterator[Axis]:
    def keep(name: str, kept: Sequence[int]) -> Input:
        header, *records = fields[name]
        return {**fields, name: [header, *_only(records, kept)]}

    for name in csv_fields(schema):
        yield Axis(max(len(fields[name]) - 1, 0), partial(keep, name))
        yield _columns(fields, [name])


def _inner_axes(schema: Schema, fields: Input, inside: Sequence[Part]) -> Iterator[Axis]:
    """Lists that stand by themselves, as inside a record, and the fields that may be absent."""
    tables = {
        name for name, own in schema["properties"].items() if own in (schemas.ROWS, schemas.CSV)
    }

    def keep_items(part: Part, kept: Sequence[int]) -> Json:
        return replaced(fields, {part.path: _only(part.value, kept)})

    def keep_fields(part: Part, optional: list[str], kept: Sequence[int]) -> Json:
        gone = set(optional) - set(_only(optional, kept))
        return replaced(fields, {part.path: {k: v for k, v in part.value.items() if k not in gone}})

    for part in inside:
        if isinstance(part.value, dict):
            optional = [key for key in part.value if key not in part.schema.get("required", ())]
            yield Axis(len(optional), partial(keep_fields, part, optional))
        elif len(part.path) > 1 and part.path[0] not in tables:
            yield Axis(len(part.value), partial(keep_items, part))
