"""What the punctuation of a JSON text tells, at a fraction of the cost of parsing it."""

from dataclasses import dataclass
from itertools import accumulate

from conformance.limits import MAX_DEPTH, MAX_VALUES
from conformance.parsing.problems import JsonError

# Outside strings, `r` gives away `true` and `s` gives away `false`.
_ALL_BUT_MARKS = bytes(set(range(256)) - set(b'[]{},:"rs.'))
_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_AS_SHAPES = bytes.maketrans(b"-123456789[,:\t\r\n", b"0" * 10 + b" " * 6)
_LONG_INTEGER = b" " + b"0" * 20
_PIECE = 2**18


@dataclass(frozen=True, slots=True)
class Outline:
    """`keys` counts the keys as written. The flags are false only if the text has no such value."""

    keys: int
    booleans: bool
    long_integers: bool


def outline(data: bytes, roots: int) -> Outline:
    """Outline a text of at most `roots` values, one after the other.

    Refuses a text beyond the limits, before any memory is spent on its values.
    """
    marks = _marks(data)
    if len(marks) + roots > MAX_VALUES and sum(map(marks.count, b",[{")) + roots > MAX_VALUES:
        raise JsonError(f"has more than the limit of {MAX_VALUES:,} values", "Split it.")
    if b'"' in marks:
        marks = b"".join(marks.split(b'"')[::2])
    # Going up and straight down again leaves the greatest depth as it is.
    steps = marks.translate(_AS_STEPS, b",:rs.").replace(b"\xff\x01", b"")
    if len(steps) > MAX_DEPTH and MAX_DEPTH + 1 in accumulate(memoryview(steps).cast("b")):
        raise JsonError(f"is nested deeper than the limit of {MAX_DEPTH} levels", "Flatten it.")
    # A value has one leaf more than it has commas.
    all_have_points = marks.count(b".") == marks.count(b",") + roots
    return Outline(
        keys=marks.count(b":"),
        booleans=b"r" in marks or b"s" in marks,
        long_integers=not all_have_points and _may_have_long_integer(data),
    )


def _marks(data: bytes) -> bytes:
    """The punctuation, with quotes left only around what stands inside a string."""
    if b"\\" in data:
        data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = data.translate(None, _ALL_BUT_MARKS)
    return marks.replace(b'""', b"") if b'"' in marks else marks


def _may_have_long_integer(data: bytes) -> bool:
    """False only if every integer fits in 64 bits: it has at most 19 digits, or 18 and a sign."""
    overlap = len(_LONG_INTEGER)
    return (b" " + data[:overlap]).translate(_AS_SHAPES).startswith(_LONG_INTEGER) or any(
        _LONG_INTEGER in data[start : start + _PIECE + overlap].translate(_AS_SHAPES)
        for start in range(0, len(data), _PIECE)
    )
