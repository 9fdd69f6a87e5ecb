"""A table's rows, whose cells get their meaning when they are asked for."""

from collections.abc import Iterator, Sequence
from itertools import compress, count, repeat
from operator import is_not, ne, or_
from typing import NamedTuple

from conformance.formats.csv.records import INNER_NEWLINE
from conformance.formats.text.lines import Lines, Unlike
from conformance.formats.text.spelling import number, numbers
from conformance.values import Json
from conformance.values.lazy import Pair

_WORDS = {"": None, "true": True, "false": False}
_SWAPPED_MARKS = str.maketrans(",.", ".,")


class Layout(NamedTuple):
    """How a table's lines are read. `columns` are the header's names, or else their indices.

    `padded` says that spaces around a text are not part of it.
    """

    columns: tuple[str | int, ...]
    separator: bytes
    decimal_comma: bool
    padded: bool

    def meaning(self, cell: str) -> Json:
        bare = cell.strip(" \t")
        value = number(bare.translate(_SWAPPED_MARKS) if self.decimal_comma else bare)
        if value is not None:
            return value
        return _WORDS.get(bare.lower(), bare if self.padded else cell)

    def numbers(self, cells: bytes, wanted: int) -> list[Json] | None:
        """The meanings of the `wanted` cells between separators, if all are plain numbers."""
        if self.decimal_comma:
            cells = cells.translate(bytes.maketrans(b",.", b".?"))
        found = numbers(cells.replace(self.separator, b",") if self.separator != b"," else cells)
        return found if found and len(found) == wanted else None

    def meanings(self, cells: list[bytes]) -> tuple[list[Json], bool]:
        """Those of some cells, and whether all are plain numbers."""
        if found := self.numbers(self.separator.join(cells), len(cells)):
            return found, True
        known = {c: self.meaning(c.replace(INNER_NEWLINE, b"\n").decode()) for c in set(cells)}
        return list(map(known.__getitem__, cells)), False


class Table(Lines):
    """Each of its lines has a cell for every column, and no cell holds the separator."""

    def __init__(self, text: bytes, start: int, layout: Layout) -> None:
        super().__init__(text, start)
        self.layout = layout

    def take(self, indices: Sequence[int]) -> list[Json]:
        lines, columns = self.lines(indices), self.layout.columns
        if cells := self._numbers(lines):
            rows = zip(*repeat(iter(cells), len(columns)), strict=True)
        else:
            rows = zip(
                *(self.layout.meanings(each)[0] for each in self._columns(lines)), strict=True
            )
        if columns[0] == 0:
            return list(map(list, rows))
        return [dict(zip(columns, row, strict=True)) for row in rows]

    def cells(self, indices: Sequence[int], column: str | int) -> list[Json] | None:
        if column not in self.layout.columns:
            return None
        cells = self._columns(self.lines(indices))[self.layout.columns.index(column)]
        return self.layout.meanings(cells)[0]

    def suspects(self, other: Json) -> Iterator[Pair] | None:
        if isinstance(other, Table) and other.layout.columns == self.layout.columns:
            return self._suspects(other)
        return None

    def _suspects(self, other: "Table") -> Iterator[Pair]:
        columns = self.layout.columns
        for batch in self.unlike(other, every=other.layout != self.layout):
            if (mine := self._numbers(batch.mine)) and (theirs := other._numbers(batch.theirs)):
                for at in compress(count(), map(ne, mine, theirs)):
                    row, column = divmod(at, len(columns))
                    yield (batch.indices[row], columns[column]), mine[at], theirs[at]
            else:
                for row, column, one, another in sorted(self._by_column(other, batch)):
                    yield (batch.indices[row], columns[column]), one, another

    def _by_column(self, other: "Table", batch: Unlike) -> Iterator[tuple[int, int, Json, Json]]:
        """The row in the batch, the column and both values of each cell that may differ."""
        # The separators aside, the same layout gives the same bytes the same meaning.
        is_alike = self.layout._replace(separator=other.layout.separator) == other.layout
        both = zip(self._columns(batch.mine), other._columns(batch.theirs), strict=True)
        for column, (cells, others) in enumerate(both):
            if is_alike and cells == others and b"nan" not in b"".join(cells).lower():
                continue
            (mine, plain), (theirs, also_plain) = (
                self.layout.meanings(cells),
                other.layout.meanings(others),
            )
            flags = map(ne, mine, theirs)
            if not (plain and also_plain):  # To Python, `True` equals 1.
                flags = map(or_, flags, map(is_not, map(type, mine), map(type, theirs)))
            yield from ((row, column, mine[row], theirs[row]) for row in compress(count(), flags))

    def _numbers(self, lines: list[bytes]) -> list[Json] | None:
        """All cells of these lines in one list, if they are plain numbers."""
        layout, width = self.layout, len(self.layout.columns)
        if lines and layout.numbers(lines[0], width):
            return layout.numbers(layout.separator.join(lines), len(lines) * width)
        return None

    def _columns(self, lines: list[bytes]) -> list[list[bytes]]:
        separator, width = self.layout.separator, len(self.layout.columns)
        cells = separator.join(lines).split(separator) if lines else []
        return [cells[start::width] for start in range(width)]
