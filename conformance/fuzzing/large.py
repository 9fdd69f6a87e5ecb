"""Large inputs, each made by repeating the rows of a small one.

So any operation has them, and they stay cheap for a port that is slow on many distinct values.
"""

from functools import partial
from typing import NamedTuple

from conformance.fixtures.case import Case
from conformance.fuzzing.inputs import case_id, numbered_draw, settled_case
from conformance.fuzzing.shrinking.parts import closed, opened, parts, replaced, scalars
from conformance.suite import Operation, schemas
from conformance.suite.schemas import Schema
from conformance.values import Input, Json, Path

ROWS = 20
"""Of the small input: enough for every class to have a fair share."""
DRAWS = 8


class Size(NamedTuple):
    """An operation's inputs `first`, `first + every` and so on have about so many `values`."""

    values: int
    first: int
    every: int


MEDIUM = Size(10_000, first=9, every=200)
"""More than a recursion limit or a line buffer allows, and yet quick for any port."""
LARGE = Size(400_000, first=49, every=2000)
"""200,000 rows of two values, so that products of their counts pass 2^32."""


def size_of(number: int) -> Size | None:
    """None for a small input, as most are."""
    return next((size for size in (MEDIUM, LARGE) if number % size.every == size.first), None)


def large_case(operation: Operation, seed: int, number: int, values: int) -> Case | None:
    """A case of about so many values. None if repeating rows makes no valid input, or no larger."""
    schema, draw = operation.input_schema, numbered_draw(operation.name, seed, number, ROWS, 100)
    settled = partial(settled_case, operation, case_id(operation.name, seed, number))
    small = [operation.generate(draw) for _ in range(DRAWS)]
    for fields in sorted(small, key=lambda each: -max(_lengths(schema, each).values(), default=0)):
        cases = (settled(repeated(schema, fields, times)) for times in (1, 11, 21))
        sizes = [_values(schema, case) for case in cases if case and case.refuses is None]
        # An output that grows faster than its input would not fit in memory.
        if len(sizes) == 3 and 0 < sizes[2] - sizes[1] < 1.5 * (sizes[1] - sizes[0]):
            times = values * 10 // (sizes[2] - sizes[1])
            return settled(repeated(schema, fields, max(1, times)))
    return None


def _values(schema: Schema, case: Case) -> int:
    """How many values the input and the expected output hold."""
    return len(scalars([opened(schema, case.input), case.expected]))


def repeated(schema: Schema, fields: Input, times: int) -> Input:
    """The input with each row of its longest lists so many times, or its largest count multiplied.

    Row numbers follow their rows.
    """

    def repeat(rows: list[Json]) -> list[Json]:
        return [row for row in rows for _ in range(times)]

    whole, lengths = opened(schema, fields), _lengths(schema, fields)
    changes: dict[Path, Json] = {}
    for path, value, own in parts(schema, whole):
        if own == schemas.ROW_NUMBERS:
            changes[path] = [row * times + copy for row in value for copy in range(times)]
        elif own == schemas.CSV:
            changes[path] = [*value[:1], *repeat(value[1:])]
        elif path in lengths and lengths[path] == max(lengths.values()):
            changes[path] = repeat(value) if isinstance(value, list) else value * times
    return closed(schema, replaced(whole, changes), fields)


def _lengths(schema: Schema, fields: Input) -> dict[Path, int]:
    """Those of the fields that are lists or tables, or else the counts."""
    top = [part for part in parts(schema, opened(schema, fields)) if len(part.path) == 1]
    lists = {part.path: len(part.value) for part in top if isinstance(part.value, list)}
    return lists or {part.path: part.value for part in top if part.schema == schemas.COUNT}
