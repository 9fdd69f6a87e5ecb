"""JSON text to values, with nothing lost: every digit of an integer, and no key given twice."""

import json
import re
from collections import Counter

from conformance.case import Json
from conformance.limits import MAX_DEPTH, MAX_DIGITS

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_BARE_WORDS = re.compile(rf"{_STRING}|(?<![\w.])([+-]?)(nan|inf(?:inity)?)\b", re.I | re.S)


class JsonError(Exception):
    """The text has no value that could be compared. The message continues "the text ..."."""


class NotJsonError(JsonError):
    def __init__(self, problem: str, line: int, column: int) -> None:
        super().__init__(problem)
        self.line = line
        self.column = column


def parse(data: bytes) -> Json:
    """The value of UTF-8 JSON text, in which NaN and infinities may stand bare."""
    try:
        text = data.decode()
        try:
            return _DECODER.decode(text)
        except json.JSONDecodeError:
            return _DECODER.decode(_BARE_WORDS.sub(_respell, text))
    except UnicodeDecodeError as error:
        column = error.start - data.rfind(b"\n", 0, error.start)
        raise NotJsonError("is not UTF-8", data.count(b"\n", 0, error.start) + 1, column) from None
    except json.JSONDecodeError as error:
        raise NotJsonError(f"is not JSON ({error.msg})", error.lineno, error.colno) from None
    except RecursionError:
        raise JsonError(f"is nested deeper than the limit of {MAX_DEPTH} levels") from None


def _respell(match: re.Match[str]) -> str:
    sign, word = match.groups()
    if word is None:
        return match[0]
    return "NaN" if word.lower() == "nan" else sign.strip("+") + "Infinity"


def _object(pairs: list[tuple[str, Json]]) -> Json:
    value = dict(pairs)
    if len(value) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise JsonError(f"has the key {json.dumps(key[:80])} twice in one object")
    return value


def _integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise JsonError(f"has an integer longer than the limit of {MAX_DIGITS} digits")
    return int(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer)
