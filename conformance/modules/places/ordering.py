"""Order and ties: in `min`, `max`, sorting, a dict's keys and a range."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from conformance.modules.places.place import (
    SCALARS,
    CallPlace,
    Family,
    Function,
    SourcePlace,
    Spot,
    Way,
)
from conformance.suite.generic import javascript

_STABLE = "Sort stably: equal keys stay in their order, even when the sort is falling."
_INSERTION = "Keep the keys in the order of insertion, as a Map or LinkedHashMap does."
_BOUNDS = "A range starts at its first bound and stops before its second."

LAST_TIE = Family(
    "last-of-equals", "logic", "Takes the last of equals.", "Keep the first of equals.", rare=True
)
TIES_REVERSED = Family(
    "ties-reversed", "logic", "Puts equal keys in reverse order.", _STABLE, rare=True
)
AS_TEXT = Family(
    "sorted-as-text",
    "logic",
    "Sorts numbers as text, so that 10 comes before 9.",
    "Give the sort a comparison of numbers, such as (a, b) => a - b.",
    "JavaScript's sort()",
)
IGNORING_CASE = Family(
    "sorted-ignoring-case",
    "logic",
    "Sorts text with a before B.",
    "Compare text by code point.",
    "localeCompare",
)
UNSORTED = Family("unsorted", "logic", "Leaves the items in the order that they had.", "Sort them.")
INTEGER_KEYS = Family(
    "integer-keys-first",
    "logic",
    "Visits the keys that are whole numbers first, rising.",
    _INSERTION,
    "JavaScript's objects",
)
SORTED_KEYS = Family("sorted-keys", "logic", "Visits the keys in sorted order.", _INSERTION)
ONE_MORE = Family("range-one-more", "logic", "Goes one step further.", _BOUNDS)
ONE_FEWER = Family("range-one-fewer", "logic", "Stops one step early.", _BOUNDS)
LATE_START = Family("range-starts-late", "logic", "Starts one step late.", _BOUNDS)
EARLY_START = Family("range-starts-early", "logic", "Starts one step early.", _BOUNDS)

_KEYS = SCALARS | {str}


def _plain(keys: Iterable[Any]) -> bool:
    return all(type(key) in _KEYS or (type(key) in (tuple, list) and _plain(key)) for key in keys)


class Extreme(CallPlace):
    """`min` or `max` with a key. The step gets the keys, and gives a position."""

    def __init__(self, spot: Spot, real: Function) -> None:
        def first(keys: list[Any]) -> Any:
            return real(range(len(keys)), key=keys.__getitem__)

        last = Way(LAST_TIE, lambda keys: len(keys) - 1 - first(keys[::-1]))
        super().__init__(spot, real, [last], first)

    def called(self, *args: Any, **options: Any) -> Any:
        key = options.get("key")
        if key is None or not args or options.keys() - {"key", "default"}:
            return self.real(*args, **options)
        pairs = [(item, key(item)) for item in (args[0] if len(args) == 1 else args)]
        if not pairs:
            return self.real([], **options)
        keys = [key for _, key in pairs]
        return pairs[self.take(keys) if _plain(keys) else self.specified(keys)][0]


def position_ways(real: Function) -> Iterator[Way]:
    """Of `np.argmin` and `np.argmax`."""

    def last(values: Any, *axis: Any) -> Any:
        flat = np.ravel(values)
        return real(values, *axis) if axis else len(flat) - 1 - real(flat[::-1])

    yield Way(LAST_TIE, last)


def _order(keys: list[Any], falling: bool) -> list[int]:
    return sorted(range(len(keys)), key=keys.__getitem__, reverse=falling)


def _text(key: Any) -> str:
    if isinstance(key, tuple | list):
        return ",".join(map(_text, key))
    return key if isinstance(key, str) else javascript.number_text(float(key))


def _folded(key: Any) -> Any:
    if isinstance(key, tuple | list):
        return tuple(map(_folded, key))
    return (key.casefold(), key.swapcase()) if isinstance(key, str) else key


def _sorted_by(change: Function) -> Function:
    return lambda keys, falling: _order(list(map(change, keys)), falling)


class Sort(CallPlace):
    """`sorted` or `list.sort`. The step gets the keys, and gives their positions in order."""

    def __init__(self, spot: Spot, has_key: bool) -> None:
        ties = Way(TIES_REVERSED, lambda keys, falling: _order(keys, not falling)[::-1])
        first = ties if has_key else Way(AS_TEXT, _sorted_by(_text))
        folded = Way(IGNORING_CASE, _sorted_by(_folded))
        unsorted = Way(UNSORTED, lambda keys, falling: list(range(len(keys))))
        super().__init__(spot, sorted, [first, folded, unsorted], _order)

    def called(self, *args: Any, **options: Any) -> Any:
        if len(args) != 1 or options.keys() - {"key", "reverse"}:
            return sorted(*args, **options)
        items, key, falling = list(args[0]), options.get("key"), options.get("reverse", False)
        keys = items if key is None else [key(item) for item in items]
        return [items[at] for at in (self.take if _plain(keys) else _order)(keys, falling)]

    def method_of(self, owner: Any, name: str, /, *args: Any, **options: Any) -> Any:
        if type(owner) is not list or args:
            return getattr(owner, name)(*args, **options)
        owner[:] = self.called(owner, **options)
        return None


class Keys(SourcePlace):
    """A dict that is gone through. The step gets its keys, and gives them in order."""

    def __init__(self, spot: Spot) -> None:
        integers = Way(INTEGER_KEYS, lambda keys: sorted(keys, key=javascript.key_rank))
        super().__init__(spot, "keys", list, [integers, Way(SORTED_KEYS, sorted)])

    def call(self, *args: Any) -> Any:
        (owner,) = args
        if not isinstance(owner, dict) or not _plain(keys := list(owner)):
            return owner
        order = self.take(keys)
        return owner if order == keys else {key: owner[key] for key in order}


def range_ways(_: Function, has_start: bool) -> Iterator[Way]:
    def moved(start: int, stop: int) -> Function:
        def other(*bounds: int) -> range:
            usual = range(*bounds)
            way = 1 if usual.step > 0 else -1
            return range(usual.start + start * usual.step, usual.stop + stop * way, usual.step)

        return other

    yield Way(ONE_MORE, moved(0, 1))
    yield Way(ONE_FEWER, moved(0, -1))
    yield Way(LATE_START, moved(1, 0))
    if has_start:
        yield Way(EARLY_START, moved(-1, 0))
