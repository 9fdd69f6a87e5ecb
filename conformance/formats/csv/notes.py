"""Notes on a table that was read in a way that its author may not expect."""

from collections.abc import Iterator

from conformance.formats.csv.records import Records
from conformance.formats.text.spelling import number

_SAMPLED_BYTES = 2**17
_FORMATS = {" ": "text", "\t": "csv", ",": "csv", ";": "csv"}


def about_rows(records: Records, body: int, name: str) -> Iterator[str]:
    """`body` is the byte at which the rows start."""
    if body == len(records.text):
        yield f"{name} has a header and no rows."
    elif len(records.first) > 1:
        if (blank := _empty_row(records, body)) is not None:
            yield f"Row [{blank}] of {name} has only empty cells, and is compared."
    elif mark := _other_separator(records, body):
        yield (
            f"{name} was read as one column of text. If {mark!r} parts its numbers, "
            f"give --format {_FORMATS[mark]}."
        )


def _empty_row(records: Records, body: int) -> int | None:
    """Spreadsheets leave such rows, but pandas writes a row of NaN so, and it can't be dropped."""
    row = b"\n" + records.separator * (len(records.first) - 1) + b"\n"
    text = records.text
    # It is only for a note, so the two ends of a long table are enough.
    at = max(text.find(row, 0, _SAMPLED_BYTES), text.find(row, -_SAMPLED_BYTES))
    return None if at < 0 else text.count(b"\n", body, at + 1)


def _other_separator(records: Records, body: int) -> str | None:
    """A mark that cuts up both of the first two lines, and sets a number free."""
    row = records.text[body : records.text.index(b"\n", body)].decode(errors="replace").strip()
    for mark in _FORMATS:
        has_number = any(number(part) is not None for part in row.split(mark))
        if has_number and mark in row and mark in records.first[0].strip():
            return mark
    return None
