"""The places at which a table may start, since people put titles and empty rows above it."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

SEPARATORS = ",;\t|"
HEADER_LINES = 50
"""How far down a header is looked for."""


class TableStart(NamedTuple):
    """A `line`, counted from 0, and the `cells` that a `separator` cuts it into."""

    line: int
    separator: str
    cells: list[str]


def table_starts(lines: Sequence[str], separators: str = SEPARATORS) -> Iterator[TableStart]:
    """Each of the first lines with each separator, from the top.

    >>> [start.cells for start in table_starts(["Scores", 'a;"b"'], ",;")]
    [['Scores'], ['Scores'], ['a;"b"'], ['a', 'b']]
    """
    for index in range(min(len(lines), HEADER_LINES)):
        for separator in separators:
            first = loose_rows(lines[index : index + HEADER_LINES], separator)
            yield TableStart(index, separator, next(first, []))


def loose_rows(lines: Sequence[str], separator: str) -> Iterator[list[str]]:
    """The rows as far as they can be read. It is only for a look, so nothing is refused."""
    with suppress(csv.Error):
        yield from csv.reader(lines, delimiter=separator, skipinitialspace=True)
