"""The slower parser, for long integers, non-finite numbers, and saying what is wrong."""

import json
import re

from conformance.formats.json.errors import JsonError, NotJsonError
from conformance.limits import MAX_DIGITS
from conformance.values import Json

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_BARE_WORD = re.compile(r"[+-]?(?:nan|inf)", re.IGNORECASE)
_STRING_OR_WORD = re.compile(rf"{_STRING}|(?<![\w.+-])([+-]?)(?ai:(nan|inf(?:inity)?))\b")
_STRING_OR_BRACE = re.compile(rf"({_STRING})(\s*:)?|[{{}}]")


def parse_exactly(data: bytes) -> Json:
    try:
        text = data.decode()
        try:
            return _DECODER.decode(text)
        except json.JSONDecodeError as error:
            if not _BARE_WORD.match(text, error.pos):
                raise
            return _DECODER.decode(_STRING_OR_WORD.sub(_respell, text))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise NotJsonError("is not UTF-8", "Save it as UTF-8.", line) from None
    except json.JSONDecodeError as error:
        if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
            problem, remedy = "ends in the middle of a value", "Was it cut off as it was written?"
        else:
            found = json.dumps(error.doc[error.pos : error.pos + 20], ensure_ascii=False)
            problem, remedy = f"is not JSON at {found}", f"{error.msg.removesuffix(' at')}."
        raise NotJsonError(problem, remedy, error.lineno, error.colno) from None


def _respell(match: re.Match[str]) -> str:
    """C's `nan` and `-inf` and Go's `+Inf`, as the words that the parser knows."""
    sign, word = match.groups()
    if word is None:
        return match[0]
    return "NaN" if word.lower() == "nan" else sign.strip("+") + "Infinity"


def _integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS and len(digits.lstrip("-")) > MAX_DIGITS:
        problem = f"has an integer longer than the limit of {MAX_DIGITS:,} digits"
        raise JsonError(problem, "Write it as a string.")
    return int(digits)


# `float` makes each NaN an object of its own, which is how the walk can count them.
_DECODER = json.JSONDecoder(parse_int=_integer, parse_constant=float)


def repeated_key(data: bytes) -> JsonError:
    """The error for valid JSON that is known to have a key twice in one object."""
    text = data.decode()
    open_objects: list[set[str]] = []
    for token in _STRING_OR_BRACE.finditer(text):
        if token[0] == "{":
            open_objects.append(set())
        elif token[0] == "}":
            open_objects.pop()
        elif token[2]:
            key = json.loads(token[1])
            if key in open_objects[-1]:
                break
            open_objects[-1].add(key)
    return JsonError(
        f"has the key {json.dumps(key[:80], ensure_ascii=False)} twice in one object",
        "Keep one of the two.",
        text.count("\n", 0, token.start()) + 1,
    )
