"""Two values walked side by side, a whole level of nesting at a time.

A level is two parallel lists, so the loops over it run inside the interpreter's built-ins, and a
million values cost the same as one list, as rows or as records. Paths are worked out afterwards,
for the few differences that are listed.
"""

import marshal
import math
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, compress, count, repeat
from operator import and_, ne, not_

from conformance.case import Json
from conformance.comparison.numbers import NUMBERS, is_finite, same_scalar
from conformance.comparison.paths import Path
from conformance.result import Absent

# Between these types `==` never says yes wrongly. With booleans it does: `[True] == [1]`.
_PLAIN = frozenset({int, float, str, type(None)})
_EXACT_AS_DOUBLE = 2**53
_KEPT = re.compile(b"\x01")
_SPARSE = 8


@dataclass(frozen=True, slots=True)
class Pairs:
    """Some of a level's values. `places` are their positions in the whole level."""

    expected: list[Json]
    actual: list[Json]
    places: Sequence[int]
    parents: "Pairs | None" = None

    def __len__(self) -> int:
        return len(self.places)

    def where(self, keep: Iterable[bool]) -> "Pairs":
        mask = bytes(keep)
        kept = mask.count(True)
        if kept == len(mask):
            return self
        if kept * _SPARSE < len(mask):
            return self.at([found.start() for found in _KEPT.finditer(mask)])
        return self.at(list(compress(count(), mask)))

    def at(self, indices: list[int]) -> "Pairs":
        expected, actual, places = self.expected, self.actual, self.places
        return Pairs(
            [expected[index] for index in indices],
            [actual[index] for index in indices],
            indices if isinstance(places, range) else [places[index] for index in indices],
            self.parents,
        )


@dataclass(frozen=True, slots=True)
class Differences:
    """What differs on one level: pairs of finite `numbers`, and all `others`."""

    numbers: Pairs
    others: Pairs


def same(expected: Json, actual: Json) -> bool:
    if expected is actual or (expected == actual and _stored_alike(expected, actual)):
        return True
    return next(differences(expected, actual), None) is None


def differences(expected: Json, actual: Json, *, booleans: bool = True) -> Iterator[Differences]:
    """`booleans=False` promises that neither side has one, so that `==` can skip whole branches."""
    level = Pairs([expected], [actual], range(1))
    while level:
        suspects = _suspects(level, booleans)
        if not suspects:
            return
        if _all_ordinary_numbers(suspects):
            yield Differences(suspects, suspects.at([]))
            return
        opens = list(map(_same_container, suspects.expected, suspects.actual))
        leaves = suspects.where(map(not_, opens))
        leaves = leaves.where(map(not_, map(same_scalar, leaves.expected, leaves.actual)))
        if leaves:
            finite = list(map(and_, map(is_finite, leaves.expected), map(is_finite, leaves.actual)))
            yield Differences(leaves.where(finite), leaves.where(map(not_, finite)))
        level = _children(suspects.where(opens))


def _suspects(level: Pairs, booleans: bool) -> Pairs:
    """The pairs that may differ. Two numbers are among them only if they are unequal."""
    expected, actual = level.expected, level.actual
    if not booleans or {*map(type, expected), *map(type, actual)} <= _PLAIN:
        return level.where(map(ne, expected, actual))
    return level.where(
        one != other
        or not ((type(one) in _PLAIN and type(other) in _PLAIN) or _stored_alike(one, other))
        for one, other in zip(expected, actual, strict=True)
    )


def _stored_alike(expected: Json, actual: Json) -> bool:
    """A quick yes for most values that agree. Unlike `==`, marshal tells `true` from `1`."""
    return marshal.dumps(expected, 2) == marshal.dumps(actual, 2)


def _all_ordinary_numbers(pairs: Pairs) -> bool:
    """Whether all are numbers between which `!=` is the last word: finite, and exact as doubles."""
    sides = pairs.expected, pairs.actual
    kinds = {*map(type, pairs.expected), *map(type, pairs.actual)}
    if kinds == {float}:
        return all(math.isfinite(sum(side)) for side in sides)
    try:
        return kinds <= NUMBERS and all(math.hypot(*side) < _EXACT_AS_DOUBLE for side in sides)
    except OverflowError:
        return False


def _same_container(expected: Json, actual: Json) -> bool:
    if type(expected) is list:
        return type(actual) is list and len(expected) == len(actual)
    return type(expected) is dict and type(actual) is dict


def _children(parents: Pairs) -> Pairs:
    if len(parents) == 1 and type(only := parents.expected[0]) is list:
        return Pairs(only, parents.actual[0], range(len(only)), parents)
    expected: list[Json] = []
    actual: list[Json] = []
    for one, other in zip(parents.expected, parents.actual, strict=True):
        if type(one) is list:
            expected += one
            actual += other
        elif one.keys() == other.keys():
            expected += one.values()
            actual += map(other.__getitem__, one)
        else:
            keys = _steps(one, other)
            expected += map(one.get, keys, repeat(Absent.ABSENT))
            actual += map(other.get, keys, repeat(Absent.ABSENT))
    return Pairs(expected, actual, range(len(expected)), parents)


def _steps(expected: Json, actual: Json) -> Sequence[str | int]:
    """The indices or keys of two containers, in the order of their children on the next level."""
    return range(len(expected)) if type(expected) is list else list(expected | actual)


def locate(pairs: Pairs) -> list[tuple[tuple[int, ...], Path]]:
    """For each pair, a key that sorts it as the expected value is written, and its path."""
    parents = pairs.parents
    if parents is None:
        return [((), ())] * len(pairs)
    sizes = [
        len(one) if type(one) is list else len(one | other)
        for one, other in zip(parents.expected, parents.actual, strict=True)
    ]
    starts = [0, *accumulate(sizes)]
    owners = [bisect_right(starts, place) - 1 for place in pairs.places]
    steps = {owner: _steps(parents.expected[owner], parents.actual[owner]) for owner in set(owners)}
    return [
        ((*order, place - starts[owner]), (*path, steps[owner][place - starts[owner]]))
        for place, owner, (order, path) in zip(
            pairs.places, owners, locate(parents.at(owners)), strict=True
        )
    ]
