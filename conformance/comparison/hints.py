"""Words for what two differing values don't show by themselves."""

import math

from conformance.case import Json
from conformance.comparison.numbers import NUMBERS, is_finite, non_finite
from conformance.comparison.paths import Path, pick
from conformance.result import Absent


def hint(expected: Json, actual: Json, path: Path) -> str:
    """The hint for the mismatch at `path` of two whole values. Empty when none is needed."""
    wanted, got = pick(expected, path), pick(actual, path)
    if type(wanted) in NUMBERS and (words := _for_number(wanted, got)) is not None:
        return words
    if type(wanted) is type(got) and type(wanted) is not list:
        return _for_text(wanted, got) if type(wanted) is str else ""

    from conformance.comparison import shape

    if wanted is Absent.ABSENT or got is Absent.ABSENT:
        return shape.describe_key(pick(expected, path[:-1]), pick(actual, path[:-1]), path[-1])
    return shape.describe(wanted, got)


def _for_number(expected: float, actual: Json) -> str | None:
    if actual is None:
        return "null in place of a number: many JSON encoders print NaN and infinity as null"
    special = non_finite(actual)
    if special is not None and non_finite(expected) is None:
        if math.isnan(special):
            return "NaN in place of a number: look for 0/0 or the root of a negative number"
        return "infinity in place of a finite number: look for a division by zero or an overflow"
    if type(expected) is type(actual) is int and is_finite(expected) and is_finite(actual):
        rounded = float(expected) == float(actual)
        return "two integers compare exactly, and these only round to one double" if rounded else ""
    return "" if type(actual) in NUMBERS or special is not None else None


def _for_text(expected: str, actual: str) -> str:
    from unicodedata import normalize

    if expected == actual.replace("\r\n", "\n"):
        return r"lines end in \r\n, not \n"
    if expected.split() == actual.split():
        return "only white space differs"
    if normalize("NFKC", expected) == normalize("NFKC", actual):
        return "only the width or composition of characters differs"
    return ""
