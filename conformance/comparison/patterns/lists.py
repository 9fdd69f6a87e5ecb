"""Patterns in which a list's items are the same but for their places or their names."""

import json
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sized
from itertools import chain, compress, islice, pairwise, starmap
from operator import ne

from conformance.comparison.patterns.evidence import ENOUGH, Fit, Witnesses, total
from conformance.comparison.patterns.items import Lists
from conformance.comparison.patterns.sides import Sides
from conformance.comparison.walk import Difference
from conformance.values import Json, Path, pick
from conformance.values.lazy import is_list
from conformance.values.paths import ANY_INDEX
from conformance.values.pattern import Pattern, PatternKind
from conformance.values.wildcards import series

_MOST_LABELS_SHOWN = 20
_SAMPLE = 1000


def fits(sides: Sides, clue: Difference) -> Iterator[tuple[Path, Fit | None]]:
    """For each list around the clue, outermost first: its whole items, then their one column."""
    path, wanted, got = clue
    for depth in _depths(path) + [len(path)] * is_list(wanted):
        yield _in_every_list(sides, path, depth, None, _transposed)
    tests = [_relabelled] * (_is_label(wanted) and _is_label(got)) + [_shifted]
    tests += [_reordered] * (sides.may_have_moved(got) or got != got)
    places = [(depth, path[:0]) for depth in _depths(path)]
    places += [(depth, path[depth + 1 :]) for depth in _depths(path)]
    for depth, column in dict.fromkeys(places):
        yield from (_in_every_list(sides, path, depth, column, test) for test in tests)


def _depths(path: Path) -> list[int]:
    return [depth for depth, step in enumerate(path) if type(step) is int]


def _in_every_list(
    sides: Sides, clue: Path, depth: int, column: Path | None, test: Callable[[Lists], Fit | None]
) -> tuple[Path, Fit | None]:
    """The test must hold for each list of this series that differs. No `column` is any shape."""
    path, inside = clue[:depth], () if column is None else (ANY_INDEX, *column)
    found: dict[Path, Fit] = {}
    for differing in sides.differing((*series(path), *inside)) if _depths(path) else [clue]:
        if (own := differing[:depth]) not in found:
            both = pick(sides.expected, own), pick(sides.actual, own)
            are_alike = all(map(is_list, both)) and (column is None or len(both[0]) == len(both[1]))
            fit = are_alike and test(Lists(sides, own, column or (), differing[depth + 1 :], *both))
            if not fit or fit.pattern.number != next(iter(found.values()), fit).pattern.number:
                return path, None
            found[own] = fit
    if len(found) < 2:
        return (*path, *inside), found.get(path)
    pattern = found[next(iter(found))].pattern._replace(parts=())
    return (*series(path), *inside), Fit(pattern, math.fsum(fit.bits for fit in found.values()))


def _transposed(lists: Lists) -> Fit | None:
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


def _shifted(lists: Lists) -> Fit | None:
    """The item that comes in at one end may be anything, but it can't be the only one."""
    for places in (1, -1) * (len(lists.expected) > 1):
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
            bits = max(min(_bits(moved), _bits_as_labels(lists, moved)), changes) * (changes > 1)
            return Fit(Pattern(PatternKind.SHIFTED, places), bits)
    return None


def _reordered(lists: Lists) -> Fit | None:
    # Whole items can only have moved if each of their parts has, which is far quicker to count.
    if lists.column != lists.clue and _moved(lists._replace(column=lists.clue)) is None:
        return None
    if (moved := _moved(lists)) is None:
        return None
    bits = _bits(set(islice(moved, 64)))
    if _are_distinct(lists):
        return Fit(Pattern(PatternKind.REORDERED), max(bits, ENOUGH * (moved.total() > 2)))
    # Among a few labels that repeat, two errors cancel often.
    return Fit(Pattern(PatternKind.REORDERED), min(bits / 2, _bits_as_labels(lists, moved)))


def _moved(lists: Lists) -> Counter[Json] | None:
    """The items that are out of place, unless one list has an item more often than the other."""
    wanted, got = Counter[Json](), Counter[Json]()
    for ones, others in lists.keys(lists.sides.suspects(lists.path, len(lists.expected))):
        differ = list(map(ne, ones, others))
        wanted.update(compress(ones, differ))
        got.update(compress(others, differ))
    return wanted if wanted.items() == got.items() else None


def _are_distinct(lists: Lists) -> bool:
    seen: set[Json] = set()
    for count, (key, _) in enumerate(lists.items(), 1):
        seen.add(key)
        if len(seen) < count:
            return False
    return True


def _relabelled(lists: Lists) -> Fit | None:
    names: dict[Json, Json] = {}
    olds: dict[Json, Json] = {}
    members = 0
    counts = (Counter(zip(*both, strict=True)) for both in lists.keys(range(len(lists.expected))))
    for (old, new), times in chain.from_iterable(map(Counter.items, counts)):
        if not (_is_label(old) and _is_label(new)):
            return None
        if names.setdefault(old, new) != new or olds.setdefault(new, old) != old:
            return None
        members += times * (old != new)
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


def _bits_as_labels(lists: Lists, moved: Sized) -> float:
    """Where a few items keep coming back, each is one of those few, however long it is spelt."""
    sample = range(0, len(lists.expected), len(lists.expected) // _SAMPLE + 1)
    labels = {key for keys, _ in lists.keys(sample) for key in keys}
    return len(moved) * math.log2(len(labels)) if 2 * len(labels) <= len(sample) else math.inf


def _bits(keys: set[Json], bonus: float = 0) -> float:
    """The evidence of these items, by the distinct scalars in them."""
    scalars, level = Witnesses(), list(keys)
    for key in level:
        if isinstance(key, frozenset):
            level += [child for _, child in key]
        else:
            scalars.note(key)
    return total(scalars, bonus)
