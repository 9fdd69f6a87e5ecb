"""Cuts a table's text into records, and refuses one that has too few or too many cells."""

import csv
import io
from collections.abc import Iterator
from typing import NamedTuple

from conformance.errors import ConformanceError
from conformance.limits import MAX_JSON_BYTES

UNQUOTED = b"\xff"
INNER_NEWLINE = b"\xfe"
"""Once the quotes are gone, these stand between cells and inside them. No UTF-8 text has them."""


class Records(NamedTuple):
    """The cells of the `first` record, and a `text` of all, with a line for each."""

    first: list[str]
    text: bytes
    separator: bytes


def rows(text: bytes, separator: str, name: str, skipped: int) -> Iterator[tuple[int, list[str]]]:
    """Each record's last line, and its cells. `skipped` lines came before the text."""
    csv.field_size_limit(MAX_JSON_BYTES)
    lines = map(bytes.decode, io.BytesIO(text))
    padded = is_padded(text, separator)
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=padded)
    try:
        for cells in reader:
            yield skipped + reader.line_num, cells
    except csv.Error as error:
        raise ConformanceError(
            f"{name}, line {skipped + reader.line_num}: not CSV: {error}. Close each quote, and "
            "double a quote inside a cell. Or compare the files with --format text."
        ) from None


def read_plainly(text: bytes, separator: str, name: str, skipped: int = 0) -> Records:
    """A blank line is no record, except in a table of one column, where it is an empty cell."""
    found = rows(text, separator, name, skipped)
    start, first = next(found)
    lines = [UNQUOTED.join(map(str.encode, first))]
    for line, cells in found:
        if len(cells) == len(first):
            lines.append(UNQUOTED.join(map(str.encode, cells)))
        elif len(cells) > 1 or "".join(cells).strip():
            raise ConformanceError(
                f"{name}, line {line}: the row has {len(cells)} cell{'s' * (len(cells) > 1)}, but "
                f"line {start} has {len(first)}. Give each column a name, remove any note "
                f"above or below the table, and quote a cell that holds {separator!r}. "
                "Or compare the files with --format text."
            )
        elif len(first) == 1:
            lines.append(b"")
    lines = [line.replace(b"\n", INNER_NEWLINE) for line in lines]
    return Records(first, b"\n".join([*lines, b""]), UNQUOTED)


def read_quickly(text: bytes, separator: str, name: str, skipped: int = 0) -> Records | None:
    """The same records in a fifth of the time, if all lines are regular and need no quotes."""
    _, first = next(rows(text, separator, name, skipped))
    mark = separator.encode()
    if len(first) == 1 and mark not in text and b'"' not in text:
        return Records(first, text, mark)
    marks = text.translate(None, bytes(set(range(256)) - set(mark + b'\n"')))
    bare, quotes = marks.replace(b'""', b""), marks.count(b'"')
    if bare != (mark * (len(first) - 1) + b"\n") * bare.count(b"\n"):
        return None
    if quotes:
        # Each pair of quotes must be the two ends of a cell.
        part = text[: text.rfind(b'"') + 2].replace(b"\n", mark)
        opening = part.startswith(b'"') + part.count(mark + b'"')
        if not opening == part.count(b'"' + mark) == quotes // 2:
            return None
        text = text.replace(b'"', b"")
    return Records(first, text, mark)


def is_padded(text: bytes, separator: str) -> bool:
    """Whether the first line has a space after a separator, as in `name, "value"`."""
    return f"{separator} ".encode() in io.BytesIO(text).readline()
