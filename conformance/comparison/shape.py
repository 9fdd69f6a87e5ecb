"""How two values differ in shape, as DeepDiff finds it: in type, in items or in keys.

DeepDiff takes 20 s for a million numbers, so it is given only the place at which the walk stopped.
"""

import json
from itertools import islice, takewhile
from typing import Any

from deepdiff import DeepDiff

from conformance.comparison.walk import same
from conformance.errors import nearest
from conformance.values import Json
from conformance.values.numbers import is_finite

_WINDOW = 24
"""How many items or keys DeepDiff is given."""

_TYPE_NAMES = {
    type(None): "null",
    bool: "a boolean",
    int: "a number",
    float: "a number",
    str: "a string",
    list: "a list",
    dict: "an object",
}


def describe_type(expected: Json, actual: Json) -> str:
    """Words for two values of different types."""
    [change] = _changes(expected, actual)["type_changes"]
    return f"{_TYPE_NAMES[type(change.t2)]} in place of {_TYPE_NAMES[type(change.t1)]}"


def describe_length(expected: list[Json], actual: list[Json]) -> str:
    """Words for two lists of different lengths, with the gap if the items around it agree."""
    words = f"{len(actual)} item{'s' * (len(actual) != 1)} in place of {len(expected)}"
    start = sum(takewhile(bool, map(same, expected, actual)))
    shorter = min(len(expected), len(actual))
    end = min(shorter, start + _WINDOW)
    windows = (
        items[start : end + min(len(items) - shorter, _WINDOW)] for items in (expected, actual)
    )
    match list(_changes(*([_digest(item) for item in window] for window in windows))):
        case ["iterable_item_added"]:
            return f"{words}; the first extra one is [{start}]"
        case ["iterable_item_removed"]:
            return f"{words}; the first missing one is [{start}]"
    return words


def describe_missing_key(key: str, expected: dict[str, Json], actual: dict[str, Json]) -> str:
    """Words for a key that `actual` lacks, with the added key that may be meant for it."""
    keys = dict.fromkeys(islice(actual, _WINDOW))
    changes = _changes({known: None for known in keys if known in expected}, keys)
    added = [
        each.path(output_format="list")[0] for each in changes.get("dictionary_item_added", ())
    ]
    for near in nearest(key, added):
        return f"missing key: is {json.dumps(near[:80], ensure_ascii=False)} meant to be it?"
    return "missing key"


def _changes(expected: Json, actual: Json) -> Any:
    return DeepDiff(
        expected, actual, view="tree", threshold_to_diff_deeper=0, ignore_private_variables=False
    )


def _digest(value: Json) -> int:
    """DeepDiff aligns two lists only if their items are scalars."""
    return hash(json.dumps(float(value) if is_finite(value) else value, sort_keys=True))
