"""Words for what two differing values don't show by themselves."""

import math
from unicodedata import normalize

from conformance.values import Absent, Json, Path, pick
from conformance.values.lazy import is_list
from conformance.values.numbers import NUMBERS, is_finite, non_finite


def hint(expected: Json, actual: Json, path: Path) -> str:
    """The hint for the mismatch at `path` of two whole values. Empty when none is needed."""
    wanted, got = pick(expected, path), pick(actual, path)
    if type(wanted) in NUMBERS and (words := _for_number(wanted, got)) is not None:
        return words
    lists = is_list(wanted) and is_list(got)
    if type(wanted) is type(got) and not lists:
        return _for_text(wanted, got) if type(wanted) is str else ""

    if wanted is Absent.ABSENT:
        return "extra key"
    if got is Absent.ABSENT and isinstance(path[-1], int):
        return "missing item"
    if got is Absent.ABSENT and not isinstance(pick(actual, path[:-1]), dict):
        return "missing key"

    from conformance.comparison import shape  # DeepDiff takes longer to load than most checks.

    if got is Absent.ABSENT:
        parents = pick(expected, path[:-1]), pick(actual, path[:-1])
        return shape.describe_missing_key(str(path[-1]), *parents)
    if lists:
        return shape.describe_length(wanted, got)
    return shape.describe_type(*([] if is_list(each) else each for each in (wanted, got)))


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
    if expected == actual.replace("\r\n", "\n"):
        return r"lines end in \r\n, not \n"
    if expected.split() == actual.split():
        return "only white space differs"
    if normalize("NFKC", expected) == normalize("NFKC", actual):
        return "only the width or composition of characters differs"
    return ""
