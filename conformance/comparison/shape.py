"""Differences of shape and type, as DeepDiff sees them.

DeepDiff is slow on long lists, so it gets a small window of the values. It only words a
difference: whether there is one has been decided before.
"""

import json
from difflib import get_close_matches
from itertools import islice, takewhile

from deepdiff import DeepDiff

from conformance.case import Json
from conformance.comparison.numbers import is_finite
from conformance.comparison.walk import same

_WINDOW = 24
_TYPE_NAMES = {
    type(None): "null",
    bool: "a boolean",
    int: "a number",
    float: "a number",
    str: "a string",
    list: "a list",
    dict: "an object",
}


def describe(expected: Json, actual: Json) -> str:
    """Two values of different types, or two lists of different lengths."""
    changes = DeepDiff(type(expected)(), type(actual)(), view="tree").get("type_changes")
    if changes:
        return f"{_TYPE_NAMES[type(changes[0].t2)]} in place of {_TYPE_NAMES[type(changes[0].t1)]}"
    items = "item" if len(actual) == 1 else "items"
    return f"{len(actual)} {items} in place of {len(expected)}{_first_gap(expected, actual)}"


def _first_gap(expected: list[Json], actual: list[Json]) -> str:
    """Where the lists part, when all that happens there is that items are missing or extra."""
    start = sum(takewhile(bool, map(same, expected, actual)))
    surplus = len(actual) - len(expected)
    longer, shorter = (actual, expected) if surplus > 0 else (expected, actual)
    kept = shorter[start : start + _WINDOW]
    window = longer[start : start + len(kept) + min(abs(surplus), _WINDOW)]
    changes = DeepDiff(list(map(_digest, kept)), list(map(_digest, window)), view="tree")
    if set(changes) != {"iterable_item_added"}:
        return ""
    return f"; the first {'extra' if surplus > 0 else 'missing'} one is [{start}]"


def _digest(value: Json) -> int:
    return hash(json.dumps(float(value) if is_finite(value) else value, sort_keys=True))


def describe_key(expected: Json, actual: Json, step: str | int) -> str:
    """A key that only one of two parents has."""
    if not isinstance(step, str):
        return "missing item"
    if step not in expected:
        return "extra key"
    if not isinstance(actual, dict):
        return "missing key"
    keys = dict.fromkeys(islice(actual, _WINDOW))
    known = {key: None for key in keys if key in expected}
    changes = DeepDiff(
        known, keys, view="tree", threshold_to_diff_deeper=0, ignore_private_variables=False
    )
    extra = [
        change.path(output_format="list")[0] for change in changes.get("dictionary_item_added", ())
    ]
    folded = {key[:80].casefold(): key[:80] for key in extra}
    for near in get_close_matches(step[:80].casefold(), folded, n=1):
        return f"missing key: is {json.dumps(folded[near], ensure_ascii=False)} meant to be it?"
    return "missing key"
