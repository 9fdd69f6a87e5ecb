"""What the punctuation of a JSON text tells before it is parsed, and orjson would not."""

from itertools import accumulate
from typing import NamedTuple

from conformance.formats.json.errors import JsonError
from conformance.limits import MAX_DEPTH, MAX_VALUES

_ALL_BUT_PUNCTUATION = bytes(set(range(256)) - set(b'[]{},:".'))
_AS_DEPTH_CHANGES = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_AS_DIGITS_AND_SPACES = bytes.maketrans(b"-123456789[,:\t\r\n", b"0" * 10 + b" " * 6)


class Outline(NamedTuple):
    """`keys` counts the keys as written. `long_integers` is false only if there is none."""

    keys: int
    long_integers: bool


def outline(data: bytes, roots: int) -> Outline:
    """The outline of a text of at most `roots` values, one after the other.

    Refuses a text beyond the limits, before any memory is spent on its values.
    """
    marks = _punctuation(data)
    if sum(map(marks.count, b",[{")) + roots > MAX_VALUES:
        raise JsonError(f"has more than the limit of {MAX_VALUES:,} values", "Split it.")
    marks = b"".join(marks.split(b'"')[::2])
    changes = memoryview(marks.translate(_AS_DEPTH_CHANGES, b",:.")).cast("b")
    if MAX_DEPTH + 1 in accumulate(changes):
        raise JsonError(f"is nested deeper than the limit of {MAX_DEPTH} levels", "Flatten it.")
    # A value has one leaf more than it has commas, and a leaf with a point is no integer.
    only_floats = marks.count(b".") == marks.count(b",") + roots
    return Outline(marks.count(b":"), not only_floats and _may_have_long_integer(data))


def _punctuation(data: bytes) -> bytes:
    """The punctuation, with quotes left only around what stands inside a string."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"") if b"\\" in data else data
    return unescaped.translate(None, _ALL_BUT_PUNCTUATION).replace(b'""', b"")


def _may_have_long_integer(data: bytes) -> bool:
    """False only if every integer fits in 64 bits: it has at most 19 digits, or 18 and a sign."""
    shapes = data.translate(_AS_DIGITS_AND_SPACES)
    return shapes.startswith(b"0" * 20) or b" " + b"0" * 20 in shapes
