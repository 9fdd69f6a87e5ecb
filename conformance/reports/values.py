"""Values as a report spells them, and the place where two spellings part."""

import json
import math
from collections.abc import Iterator
from decimal import Decimal
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from conformance.reports.text import clip, visible
from conformance.result import Mismatch
from conformance.values import Absent, Json

_WIDTH = 72
_CONTEXT = 24
_SEARCHED = 5000
_IN_A_NUMBER = frozenset("0123456789.e+-")


class Marked(NamedTuple):
    """A spelling, cut at the first differing digit or character."""

    same: str
    differing: str = ""


def marked(mismatch: Mismatch) -> tuple[Marked, Marked]:
    """The expected and the actual value. Two numbers, texts or long lists have a differing part."""
    expected, actual = mismatch.expected, mismatch.actual
    if isinstance(expected, str) and isinstance(actual, str):
        at = _shared_length(expected, actual)
        return _marked_text(expected, at), _marked_text(actual, at)
    first, second = spell(expected), spell(actual)
    if (
        isinstance(expected, list)
        and isinstance(actual, list)
        and "..." in (first[-3:], second[-3:])
    ):
        return _marked_lists(expected, actual)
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
        yield digits(value) if type(value) is int else _scalar(value)


def _scalar(value: Json) -> str:
    return repr(value) if type(value) is float and math.isfinite(value) else json.dumps(value)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _marked_text(text: str, at: int) -> Marked:
    start, end = max(0, at - _CONTEXT), at + _CONTEXT
    before = "..." * (start > 0) + _quoted(text[start:at])[:-1]
    after = _quoted(text[at:end])[1:] + "..." * (end < len(text))
    return Marked(visible(before), visible(after))


def _marked_lists(expected: list[Json], actual: list[Json]) -> tuple[Marked, Marked]:
    """Both from just before the place where they part."""
    start = max(sum(takewhile(bool, map(eq, expected, actual))) - 2, 0)
    first, second = (spell(items[start:], _SEARCHED)[1:] for items in (expected, actual))
    at = _shared_length(first, second)
    if _IN_A_NUMBER.intersection(first[at : at + 1] + second[at : at + 1]):
        at = len(first[:at].rstrip("".join(_IN_A_NUMBER)))
    skipped = f"[...{start:,} item{'s' * (start > 1)}, " if start else "["
    same = skipped + "..." * (at > 2 * _CONTEXT) + first[max(at - 2 * _CONTEXT, 0) : at]
    return Marked(same, clip(first[at:], 2 * _CONTEXT)), Marked(
        same, clip(second[at:], 2 * _CONTEXT)
    )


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
