"""Patterns in which a list's items are the same but for their places or their names."""

import json
import math
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice, pairwise, starmap
from typing import NamedTuple

from conformance.comparison.patterns.evidence import ENOUGH, Fit, Witnesses, total
from conformance.comparison.patterns.sides import Sides
from conformance.comparison.walk import Difference
from conformance.values import Json, Path, pick
from conformance.values.lazy import is_list
from conformance.values.paths import ANY_INDEX
from conformance.values.pattern import Pattern, PatternKind
from conformance.values.wildcards import children, series

_NAN, _TRUE, _FALSE = object(), object(), object()
_PLAIN = frozenset((int, float, str))
_MOST_LABELS_SHOWN = 20


class _Lists(NamedTuple):
    """Two lists at `path`. Of each item only the `column` counts, which may be all of it."""

    sides: Sides
    path: Path
    column: Path
    expected: Json
    actual: Json

    def items(self) -> Iterator[tuple[Json, Json]]:
        return zip(self._keys(self.expected), self._keys(self.actual), strict=True)

    def _keys(self, items: Json) -> Iterator[Json]:
        column = self.column
        for index, item in enumerate(items):
            value = pick(item, column) if column else item
            is_own_key = type(value) in _PLAIN and value == value
            yield value if is_own_key else self.key(value, (*self.path, index, *column))

    def key(self, value: Json, path: Path) -> Json:
        """A hashable value, equal for two values only if they agree in all that isn't ignored."""
        if type(value) is bool:
            return _TRUE if value else _FALSE
        if type(value) is dict or is_list(value):
            ignores = self.sides.tolerance.ignores
            return frozenset(
                (step, self.key(child, (*path, step)))
                for step, child in children(value)
                if not ignores((*path, step))
            )
        return value if value == value else _NAN


def fits(sides: Sides, clue: Difference) -> Iterator[tuple[Path, Fit | None]]:
    """For each list around the clue, outermost first: its whole items, then their one column."""
    path, wanted, got = clue
    for depth in _depths(path) + [len(path)] * is_list(wanted):
        yield _in_every_list(sides, path[:depth], None, _transposed)
    tests = [_relabelled] * (_is_label(wanted) and _is_label(got)) + [_shifted]
    tests += [_reordered] * (sides.may_have_moved(got) or got != got)
    places = [(depth, path[:0]) for depth in _depths(path)]
    places += [(depth, path[depth + 1 :]) for depth in _depths(path)]
    for depth, column in dict.fromkeys(places):
        yield from (_in_every_list(sides, path[:depth], column, test) for test in tests)


def _depths(path: Path) -> list[int]:
    return [depth for depth, step in enumerate(path) if type(step) is int]


def _in_every_list(
    sides: Sides, path: Path, column: Path | None, test: Callable[[_Lists], Fit | None]
) -> tuple[Path, Fit | None]:
    """The test must hold for each list of this series that differs. No `column` is any shape."""
    inside = () if column is None else (ANY_INDEX, *column)
    found: dict[Path, Fit] = {}
    for differing in sides.differing((*series(path), *inside)):
        if (own := differing[: len(path)]) not in found:
            both = pick(sides.expected, own), pick(sides.actual, own)
            are_alike = all(map(is_list, both)) and (column is None or len(both[0]) == len(both[1]))
            fit = are_alike and test(_Lists(sides, own, column or (), *both))
            if not fit or fit.pattern.number != next(iter(found.values()), fit).pattern.number:
                return path, None
            found[own] = fit
    if len(found) < 2:
        return (*path, *inside), found.get(path)
    pattern = found[next(iter(found))].pattern._replace(parts=())
    return (*series(path), *inside), Fit(pattern, math.fsum(fit.bits for fit in found.values()))


def _transposed(lists: _Lists) -> Fit | None:
    rows, columns = lists.expected, lists.actual
    for one, other in (rows, columns), (columns, rows):
        if not (len(one) and all(is_list(line) and len(line) == len(other) for line in one)):
            return None
    moved = Witnesses()
    for row, (line, turned) in enumerate(zip(rows, zip(*columns, strict=True), strict=True)):
        for column, both in enumerate(zip(line, turned, strict=True)):
            one, other = (lists.key(each, (*lists.path, row, column)) for each in both)
            if one != other:
                return None
            if row != column or len(rows) != len(columns):
                moved.note(one)
    return Fit(Pattern(PatternKind.TRANSPOSED), _bits(moved, bonus=2))


def _shifted(lists: _Lists) -> Fit | None:
    """The item that comes in at one end may be anything."""
    for places in 1, -1:
        moved, changes = Witnesses(), 0
        for before, after in pairwise(lists.items()):
            wanted, got = (before[0], after[1]) if places > 0 else (after[0], before[1])
            if wanted != got:
                break
            if before[0] != after[0]:
                moved.note(wanted)
                changes += 1
        else:
            # Two items that have changed places are not a shift.
            bits = max(_bits(moved), changes) * (changes > 1)
            return Fit(Pattern(PatternKind.SHIFTED, places), bits)
    return None


def _reordered(lists: _Lists) -> Fit | None:
    items = list(lists.items())
    moved = [both for both in items if both[0] != both[1]]
    wanted, got = (Counter(both[side] for both in moved) for side in (0, 1))
    if wanted != got:
        return None
    bits = _bits(set(islice(wanted, 64)))
    if len({one for one, _ in items}) == len(items):
        return Fit(Pattern(PatternKind.REORDERED), max(bits, ENOUGH * (len(moved) > 2)))
    # Among a few labels that repeat, two errors cancel often.
    return Fit(Pattern(PatternKind.REORDERED), bits / 2)


def _relabelled(lists: _Lists) -> Fit | None:
    names: dict[Json, Json] = {}
    olds: dict[Json, Json] = {}
    members = 0
    for old, new in lists.items():
        if not (_is_label(old) and _is_label(new)):
            return None
        if names.setdefault(old, new) != new or olds.setdefault(new, old) != old:
            return None
        members += old != new
    changed = {old: new for old, new in names.items() if old != new}
    repeats = members - len(changed)
    # Groups are numbered from 0 or 1, with -1 for noise. Larger numbers are more likely counts.
    numbered = all(type(each) is str or -1 <= each <= len(names) for each in (*names, *olds))
    enough = repeats >= (1 if names.keys() == olds.keys() and numbered else 3)
    fit = len(names) > 1 and enough and (numbered or names.keys() == olds.keys())
    parts = tuple(starmap(_renaming, changed.items())) * (len(changed) <= _MOST_LABELS_SHOWN)
    return Fit(Pattern(PatternKind.RELABELLED, parts=parts), ENOUGH) if fit else None


def _renaming(*labels: Json) -> str:
    return " -> ".join(json.dumps(label, ensure_ascii=False)[:40] for label in labels)


def _is_label(value: Json) -> bool:
    return type(value) in (int, str) or (type(value) is float and value.is_integer())


def _bits(keys: set[Json], bonus: float = 0) -> float:
    """The evidence of these items, by the distinct scalars in them."""
    scalars, level = Witnesses(), list(keys)
    for key in level:
        if isinstance(key, frozenset):
            level += [child for _, child in key]
        else:
            scalars.note(key)
    return total(scalars, bonus)
