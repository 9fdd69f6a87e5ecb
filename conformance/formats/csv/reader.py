"""Finds a table's separator, header and decimal mark. Nothing that holds a value is dropped."""

import io
import re
from itertools import islice

from conformance.files import reading
from conformance.formats import Document, empty
from conformance.formats.csv.names import Columns, names_in, spelt_as
from conformance.formats.csv.notes import about_rows
from conformance.formats.csv.records import Records, is_padded, read_plainly, read_quickly
from conformance.formats.csv.table import Layout, Table
from conformance.formats.csv.title import title_of
from conformance.formats.text.lines import ended
from conformance.formats.text.spelling import number
from conformance.values import Json

_START = re.compile(rb"(?:sep=([,;\t|])\n)?(?:[ \t]*+\n)*+")
_QUOTED = re.compile(rb'"[^"]*+"')
_SAMPLED_LINES = 20
_SAMPLED_BYTES = 2**17
_POINTED = re.compile(rb" *[-+]?[0-9]*\.[0-9]+(?:[eE][-+]?[0-9]+)? *")
_COMMAED = re.compile(rb" *[-+]?[0-9]+,[0-9]+(?:[eE][-+]?[0-9]+)? *")
_THOUSANDS = re.compile(rb" *[-+]?[1-9][0-9]{0,2}\.[0-9]{3} *")


def read_table(data: bytes, name: str, separators: str) -> Document:
    text, notes = reading.as_utf8(data, name)
    start = _START.match(text)
    assert start
    text, skipped = text[start.end() :], start[0].count(b"\n")
    if not text or text.isspace():
        raise empty(name)
    text = ended(text, b"\n")
    stated = (start[1] or b"").decode()
    title = title_of(text, stated or separators)
    text, skipped = text[title.size :], skipped + title.lines
    separator = stated or _separator(text, separators)
    records = read_quickly(text, separator, name, skipped)
    records = _without_empty_columns(records or read_plainly(text, separator, name, skipped))
    # Only semicolons show that `1,20` is no pair and `1,234` no thousand.
    example, pointed = _comma_numbers(records)
    comma = bool(example) and separator == ";" and not pointed
    layout = Layout((), records.separator, comma, is_padded(text, separator))
    if comma:
        notes += (f"{name} was read with decimal commas.",)
    elif example:
        notes += (
            f'Cells such as "{example.decode()[:40]}" in {name} were read as text. If that is a '
            "decimal comma, save the table with decimal points, or with semicolons.",
        )
    body = 0
    if _is_header(records.first, layout):
        layout = layout._replace(columns=names_in(records.first, name, skipped + 1))
        body = records.text.index(b"\n") + 1
    else:
        layout = layout._replace(columns=tuple(range(len(records.first))))
        notes += (f"{name} has numbers in its first row, so it was read without a header.",)
    notes += tuple(about_rows(records, body, name))

    def document(columns: Columns) -> Document:
        table = Table(records.text, body, layout._replace(columns=columns))
        # An empty list would lose the header, and agree with any other table that has no rows.
        value: Json = table or {column: [] for column in columns}
        return Document(value, notes, title=title.text, beside=beside)

    def beside(other: Json) -> Document:
        columns, said = spelt_as(layout.columns, other, name)
        return document(columns)._replace(notes=notes + said)

    return document(layout.columns)


def _separator(text: bytes, separators: str) -> str:
    """The one that the first lines have equally often. Beside semicolons, commas are decimal."""
    sample = _QUOTED.sub(b"x", b"".join(islice(io.BytesIO(text), _SAMPLED_LINES)))
    lines = [line for line in sample.split(b"\n") if line.strip(b" ")]

    def fitness(separator: str) -> tuple[bool, bool, bool, int]:
        counts = [line.count(separator.encode()) for line in lines]
        even = len(set(counts)) == 1
        return counts[0] > 0, even and counts[0] > 0, even and separator == ";", counts[0]

    best = max(separators, key=fitness)
    if fitness(best)[0]:
        return best
    # One column, or a short line above a table, which is then refused.
    return max(separators, key=lambda each: sum(each.encode() in line for line in lines) > 1)


def _without_empty_columns(records: Records) -> Records:
    """Spreadsheets add columns at the right that have no name and no value."""
    first, text, separator = records
    while len(first) > 1 and not first[-1] and text.count(separator + b"\n") == text.count(b"\n"):
        first, text = first[:-1], text.replace(separator + b"\n", b"\n")
    return Records(first, text, separator)


def _comma_numbers(records: Records) -> tuple[bytes, bool]:
    """An early cell like `1,5` if there is one, and whether any is like `1.5` but no thousand."""
    sample = records.text[:_SAMPLED_BYTES].replace(b"\n", records.separator)
    if records.separator == b"," or b"," not in sample:
        return b"", False
    cells = sample.split(records.separator)
    pointed = any(not _THOUSANDS.fullmatch(cell) for cell in filter(_POINTED.fullmatch, cells))
    return next(filter(_COMMAED.fullmatch, cells), b""), pointed


def _is_header(cells: list[str], layout: Layout) -> bool:
    """A name may be an integer, as in `,0,1` or `country,2024`, but not every name."""
    values = list(map(layout.meaning, cells))
    fractions = any(type(value) is float and value == value for value in values)
    return not fractions and not all(number(cell.strip()) is not None for cell in cells)
