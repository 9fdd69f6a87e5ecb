"""Which spellings in a table or a text are numbers. One that may be an id or a code is not."""

import math
import re
from contextlib import suppress

import orjson

from conformance.limits import MAX_DIGITS
from conformance.values import Json

_NUMBER = re.compile(
    r"""[-+]?(?:
        (?P<integer> 0 | [1-9][0-9]*+ )
      | (?: (?: 0 | [1-9][0-9]*+ ) \.[0-9]*+ | \.[0-9]++ ) (?: [ed][-+]?[0-9]++ )?
      | (?: 0 | [1-9][0-9]*+ ) e[-+][0-9]++
      | [1-9]e[0-9]++ | 0e0  # Nothing prints a number as 12e3, but a hash may look so.
      | (?P<special> nan | inf | infinity )
    )""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_SIGNS_AND_DIGITS = b"+-0123456789"
_SAFE_INTEGER = 2.0**63


def number(text: str) -> float | None:
    """The number that a text spells, if it does. `007` and `1e999` spell none.

    >>> [number(text) for text in ("7", "-1.5D+02", "007", "12e3", "1_000")]
    [7, -150.0, None, None, None]
    """
    if not (match := _NUMBER.fullmatch(text)):
        return None
    if match["integer"]:
        return int(text) if len(text) <= MAX_DIGITS else None
    value = float(text.lower().replace("d", "e"))
    return value if match["special"] or math.isfinite(value) else None


def numbers(spellings: bytes) -> list[Json] | None:
    """What `number` gives for each spelling between the commas, twenty times as quickly.

    None unless all are numbers, and are spelt so that JSON means the same by them.
    """
    marks = spellings.translate(None, _SIGNS_AND_DIGITS).lower()
    if marks.translate(None, b",.e ") or not spellings.strip(b" "):
        return None
    if b"e" in marks and marks.count(b"e") != marks.count(b".e"):
        signed = spellings.translate(None, b"0123456789").lower()
        if b"e" in signed.replace(b".e", b"").replace(b"e-", b"").replace(b"e+", b""):
            return None
    with suppress(orjson.JSONDecodeError):
        found: list[Json] = orjson.loads(b"[%b]" % spellings)
        # orjson rounds an integer beyond 64 bits.
        if marks.count(b".") == len(found) or max(max(found), -min(found)) < _SAFE_INTEGER:
            return found
    return None
