"""What the punctuation of a JSON text tells, at a fraction of the cost of parsing it."""

from dataclasses import dataclass
from itertools import accumulate

from conformance.limits import MAX_DEPTH, MAX_VALUES
from conformance.parsing.problems import JsonError

# Outside strings, `t` gives away `true` and `s` gives away `false`.
_ALL_BUT_MARKS = bytes(set(range(256)) - set(b'[]{},:"ts'))
_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_AS_SHAPES = bytes.maketrans(b"-123456789[,:\t\r\n", b"0" * 10 + b" " * 6)
_LONG_INTEGER = b" " + b"0" * 20
_PIECE = 2**18


@dataclass(frozen=True, slots=True)
class Outline:
    """`keys` counts the keys as written. `booleans` is false only if the text has none."""

    keys: int
    booleans: bool


def outline(data: bytes) -> Outline:
    """Refuses a text beyond the limits, before any memory is spent on its values."""
    if b"\\" in data:
        data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = data.translate(None, _ALL_BUT_MARKS).replace(b'""', b"")
    if len(marks) > MAX_VALUES and sum(map(marks.count, b",[{")) > MAX_VALUES:
        raise JsonError(f"has more than the limit of {MAX_VALUES:,} values", "Split it.")
    if b'"' in marks:
        marks = b"".join(marks.split(b'"')[::2])
    # Going up and straight down again leaves the greatest depth as it is.
    steps = marks.translate(_AS_STEPS, b",:ts").replace(b"\xff\x01", b"")
    if len(steps) > MAX_DEPTH and MAX_DEPTH + 1 in accumulate(memoryview(steps).cast("b")):
        raise JsonError(f"is nested deeper than the limit of {MAX_DEPTH} levels", "Flatten it.")
    return Outline(marks.count(b":"), b"t" in marks or b"s" in marks)


def may_have_long_integer(data: bytes) -> bool:
    """False only if every integer fits in 64 bits: it has at most 19 digits, or 18 and a sign."""
    overlap = len(_LONG_INTEGER)
    return (b" " + data[:overlap]).translate(_AS_SHAPES).startswith(_LONG_INTEGER) or any(
        _LONG_INTEGER in data[start : start + _PIECE + overlap].translate(_AS_SHAPES)
        for start in range(0, len(data), _PIECE)
    )
