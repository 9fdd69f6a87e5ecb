"""The title above a table's header. Lines that could be part of the table are no title."""

import io
from itertools import islice
from typing import NamedTuple

from conformance.files.table_starts import HEADER_LINES, TableStart, loose_rows, table_starts
from conformance.formats.text.spelling import number

_ROWS_SEEN = 20


class Title(NamedTuple):
    """Its `text`, and how many `lines` and bytes it takes up with the empty rows around it."""

    text: str = ""
    lines: int = 0
    size: int = 0


def title_of(text: bytes, separators: str) -> Title:
    lines = [line.decode() for line in islice(io.BytesIO(text), HEADER_LINES + _ROWS_SEEN)]
    start = next((each for each in table_starts(lines, separators) if _is_table(lines, each)), None)
    if start is None or not start.line:
        return Title()
    above = lines[: start.line]
    rows = list(loose_rows(above, start.separator))
    # Under a short line, a row with a number is more likely data: R names no column of row names.
    is_marked = all(line.startswith("#") for line in above) or not _has_number(start.cells)
    is_closed = "".join(above).count('"') % 2 == 0
    if not (is_marked and is_closed and all(_is_title(row, len(start.cells)) for row in rows)):
        return Title()
    words = (line.rstrip(f"{start.separator} \t\n").strip(' "') for line in above)
    return Title("\n".join(filter(None, words)), start.line, len("".join(above).encode()))


def _is_table(lines: list[str], start: TableStart) -> bool:
    """Whether the line fills more than its first cell, and the next and most others are as wide."""
    if not "".join(start.cells[1:]).strip():
        return False
    rows = loose_rows(lines[start.line :], start.separator)
    widths = [len(row) for row in islice(rows, _ROWS_SEEN) if len(row) > 1 or "".join(row).strip()]
    alike = [width == len(start.cells) for width in widths]
    return all(alike[:2]) and sum(alike) > max(len(alike) / 2, bool(start.line))


def _is_title(cells: list[str], width: int) -> bool:
    return not _has_number(cells) and (len(cells) != width or not "".join(cells[1:]).strip())


def _has_number(cells: list[str]) -> bool:
    return any(number(cell.strip().replace(",", ".")) is not None for cell in cells)
