"""What an unquoted YAML value means. Where parsers or people would disagree, it is refused."""

import math
import re
import unicodedata

from conformance.formats.text import spelling
from conformance.limits import MAX_DIGITS
from conformance.values import Json

_WORDS: dict[str, Json] = {
    "": None,
    "~": None,
    "null": None,
    "true": True,
    "false": False,
    ".inf": math.inf,
    "+.inf": math.inf,
    "-.inf": -math.inf,
    ".nan": math.nan,
}
_NUMBER = re.compile(
    r"[-+]?(?:(0|[1-9][0-9]*)|(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?)"
)
_HEXADECIMAL = re.compile(r"0x[0-9a-fA-F]{1,256}")
_LIKE_A_NUMBER = r"[-+]?\.?[0-9][0-9_]*+(?:\.[0-9_]*+)?(?:[ed][-+]?[0-9]++)?"
_DOUBTFUL = (
    (re.compile(r"yes|no|on|off"), "true or false"),
    (re.compile(r"none|nil|undefined"), "null"),
    (re.compile(r"[-+]?(?:nan|inf|infinity)"), ".nan or .inf"),
    (re.compile(r"[“”‘].*[“”’]"), "straight quotes"),
    (re.compile(rf"[-+]?0[obx][0-9a-f_]+|{_LIKE_A_NUMBER}"), "a number in plain digits"),
    (
        re.compile(rf"{_LIKE_A_NUMBER}(?:[ ,;:/、]++{_LIKE_A_NUMBER})*+[ ,]*"),
        "one number like 1234.5 or a list like [1, 2]",
    ),
)


def meaning(text: str) -> Json:
    """Raises ValueError, with the remedy, for a value that can be read in two ways."""
    if number := _NUMBER.fullmatch(text):
        if len(text) > MAX_DIGITS or (not number[1] and math.isinf(float(text))):
            raise ValueError(f"{text[:40]} is too large for a number. Quote it if it is text.")
        return int(text) if number[1] else float(text)
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _HEXADECIMAL.fullmatch(text):
        return int(text, 16)
    typed = unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-").lower().strip()
    for pattern, remedy in _DOUBTFUL:
        if pattern.fullmatch(typed):
            raise ValueError(
                f"{text[:40]} is ambiguous. Write {remedy}, or quote it if it is text."
            )
    return text


def output_meaning(text: str) -> Json:
    """What `meaning` refuses is text here, or a number if it is one in any printed text."""
    lower = text.lower()
    value = spelling.number("nan" if lower == ".nan" else text)
    return _WORDS.get(lower, text) if value is None else value
