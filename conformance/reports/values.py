"""Values as a report spells them, and the place where two spellings part."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from conformance.case import Json
from conformance.reports.text import clip, visible
from conformance.result import Absent, Mismatch

_WIDTH = 72
_CONTEXT = 24


class Marked(NamedTuple):
    """A spelling, cut at the first differing digit or character."""

    same: str
    differing: str = ""


def marked(mismatch: Mismatch) -> tuple[Marked, Marked]:
    """The expected and the actual value. Only two numbers or two texts have a differing part."""
    expected, actual = mismatch.expected, mismatch.actual
    if isinstance(expected, str) and isinstance(actual, str):
        at = _shared_length(expected, actual)
        return _marked_text(expected, at), _marked_text(actual, at)
    first, second = spell(expected), spell(actual)
    if mismatch.ulps is None:
        return Marked(first), Marked(second)
    at = _first_differing_digit(first, second)
    return Marked(first[:at], first[at:]), Marked(second[:at], second[at:])


def spell(value: Json, limit: int = _WIDTH) -> str:
    """JSON with floats at full precision. The work stops at `limit`, however large the value."""
    text = ""
    for piece in _pieces(value, limit):
        text += piece
        if len(text) > limit:
            break
    return visible(clip(text, limit))


def digits(number: int) -> str:
    """`str` refuses an integer of thousands of digits, and a port may send one."""
    if number.bit_length() <= 64:
        return str(number)
    from decimal import Decimal

    return str(Decimal(number))


def _pieces(value: Json, limit: int) -> Iterator[str]:
    if isinstance(value, dict):
        yield "{"
        for index, (key, item) in enumerate(value.items()):
            yield f"{', ' if index else ''}{_quoted(key[:limit])}: "
            yield from _pieces(item, limit)
        yield "}"
    elif isinstance(value, list):
        yield "["
        for index, item in enumerate(value):
            yield ", " if index else ""
            yield from _pieces(item, limit)
        yield "]"
    elif isinstance(value, str):
        yield _quoted(value[:limit])
    elif value is Absent.ABSENT:
        yield "(absent)"
    else:
        yield digits(value) if type(value) is int else json.dumps(value)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _marked_text(text: str, at: int) -> Marked:
    start, end = max(0, at - _CONTEXT), at + _CONTEXT
    before = "..." * (start > 0) + _quoted(text[start:at])[:-1]
    after = _quoted(text[at:end])[1:] + "..." * (end < len(text))
    return Marked(visible(before), visible(after))


def _first_differing_digit(first: str, second: str) -> int:
    """0.2 and 0.20000000000000004 part at the 4; 12.5 and 125.0 at the start."""
    (whole, fraction, power), (other_whole, other_fraction, other_power) = map(
        _parts, (first, second)
    )
    if len(whole) != len(other_whole) or power != other_power:
        return 0
    places = max(len(fraction), len(other_fraction))
    padded = f"{whole}.{fraction:0<{places}}", f"{other_whole}.{other_fraction:0<{places}}"
    return _shared_length(*padded)


def _shared_length(first: str, second: str) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(first), len(second)))


def _parts(number: str) -> tuple[str, str, str]:
    mantissa, _, power = number.partition("e")
    whole, _, fraction = mantissa.partition(".")
    return whole, fraction, power
