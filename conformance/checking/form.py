"""Differences of form between an output and the expected one, told apart from those of value."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from conformance.causes.explanation import Form
from conformance.comparison.walk import Difference, differences
from conformance.values import Absent, Json, Path, format_path, pick

_DECIMAL = re.compile(r"-?[0-9]+(\.[0-9]*)?")
_LIKE_A_NUMBER = re.compile(r"-?[0-9][0-9.,eE+-]*")


class Flaw(NamedTuple):
    """One way in which an output has another form. `field` is a path without its indices."""

    form: Form
    field: str = ""


class Sorted(NamedTuple):
    """The `flaws` of an output's form, and the differences of value that are `left`."""

    flaws: frozenset[Flaw]
    left: list[Difference]


def sort_out(expected: Json, actual: Json, fields: Sequence[Path] = ()) -> Sorted:
    """Columns in another order are put back before the values are compared."""
    flaws: set[Flaw] = set()
    left = []
    found = list(differences(expected, actual, fields))
    if type(expected) is type(actual) is dict:
        for key in {path[0] for path, _, _ in found if len(path) == 3}:
            if order := column_order(expected[key], actual[key]):
                flaws.add(Flaw(Form.COLUMN_ORDER, format_path((key,))))
                actual = {**actual, key: [[row[i] for i in order] for row in actual[key]]}
                found = list(differences(expected, actual, fields))
    for path, wanted, given in found:
        if form := _form(wanted, given, path, expected, actual):
            keys = [step for step in path if isinstance(step, str)]
            flaws.add(Flaw(form, keys[-1] if keys else ""))
        else:
            left.append((path, wanted, given))
    return Sorted(frozenset(flaws), left)


def _form(wanted: Json, given: Json, path: Path, expected: Json, actual: Json) -> Form | None:
    if wanted is Absent.ABSENT or given is Absent.ABSENT:
        keys, own = pick(expected, path[:-1]), pick(actual, path[:-1])
        if not (type(keys) is type(own) is dict):
            return None
        # Deeper down, other keys altogether are another kind of node, as a leaf is for a branch.
        if len(path) > 1 and not (own.keys() <= keys.keys() or keys.keys() <= own.keys()):
            return None
        if wanted is Absent.ABSENT:
            return Form.EXTRA_FIELD
        return Form.MISSING_FIELD if wanted else Form.EMPTY_LEFT_OUT
    if given is None and wanted in ([], {}):
        return Form.NULL_FOR_EMPTY
    if type(given) is str and type(wanted) in (int, float) and given == str(wanted):
        return Form.NUMBER_AS_TEXT
    if type(given) is type(wanted) is str and given.endswith("\n") and wanted.startswith(given):
        return Form.MISSING_LINES
    return None


def is_respelt(wanted: Json, given: Json) -> bool:
    """Whether a decimal's text has become that of the same double, or of no plain decimal."""
    if not (type(wanted) is type(given) is str and _DECIMAL.fullmatch(wanted)):
        return False
    if _DECIMAL.fullmatch(given):
        return float(given) == float(wanted) and given.startswith("-") == wanted.startswith("-")
    return bool(_LIKE_A_NUMBER.fullmatch(given))


def column_order(expected: Json, actual: Json) -> list[int] | None:
    """Where each column of a table of numbers has gone, if any has moved and none has changed."""
    wanted, given = _columns(expected), _columns(actual)
    if len(wanted) != len(given) or len(expected) != len(actual):
        return None
    order: list[int] = []
    for place, column in enumerate(wanted):
        free = (i for i in (place, *range(len(given))) if i not in order)
        found = next((i for i in free if all(map(math.isclose, column, given[i]))), None)
        if found is None:
            return None
        order.append(found)
    return None if order == sorted(order) else order


def _columns(table: Json) -> list[tuple[float, ...]]:
    try:
        columns = list(zip(*table, strict=True))
        numbers = all(type(cell) in (int, float) for column in columns for cell in column)
        return [tuple(map(float, column)) for column in columns] if numbers else []
    except (TypeError, ValueError, OverflowError):
        return []
