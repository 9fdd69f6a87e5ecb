"""The one walk over two values, which finds each place where they differ."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, compress, count, repeat, starmap
from marshal import dumps
from operator import ne
from typing import NamedTuple, TypeAlias

from conformance.values import Absent, Json, Path, pick
from conformance.values.lazy import Pair, is_list
from conformance.values.numbers import same_scalar
from conformance.values.wildcards import beyond, fits, has, is_wild

Difference: TypeAlias = tuple[Path, Json, Json]
"""A path, then the expected and the actual value there. Either may be `Absent.ABSENT`."""

_SCALARS = frozenset((float, int, str, bool))
_LONG = 100


class _Rules(NamedTuple):
    """Whether the walk goes into two values, and if not, whether it passes over them."""

    opens: Callable[[Json, Json], bool]
    same: Callable[[Json, Json], bool]


def same(expected: Json, actual: Json) -> bool:
    """Whether two values agree."""
    return _identical(expected, actual) or next(differences(expected, actual), None) is None


def count_differences(expected: Json, actual: Json, fields: Sequence[Path] = ()) -> int:
    """How many `differences` there are."""
    return sum(1 for _ in differences(expected, actual, fields))


def differences(
    expected: Json,
    actual: Json,
    fields: Sequence[Path] = (),
    *,
    leaves: bool = False,
    nans: bool = False,
) -> Iterator[Difference]:
    """Each place where two values differ, in the order in which `expected` is written.

    `fields` narrow the walk to those of them that `expected` has. A list of another length, or a
    list or object in place of something else, is one difference. With `leaves` the walk goes on
    into it, and gives each differing leaf of `actual`. With `nans` it also gives the NaNs that
    agree, unless the two are one Python object, which no reader makes.

    >>> list(differences({"a": [1, 2], "b": []}, {"a": [1.0, 3], "b": [4]}))
    [(('a', 1), 2, 3), (('b',), [], [4])]
    """
    rules = _Rules(_has_parts if leaves else _same_shape, _same_but_nan if nans else same_scalar)
    present = [field for field in fields if has(expected, field)] if fields else [()]
    return iter(_within((), expected, actual, present, rules))


def pairs(expected: Json, actual: Json, field: Path = (), path: Path = ()) -> Iterator[Pair]:
    """What two values hold at each leaf of a field, whether they agree there or not."""
    if not _same_shape(expected, actual):
        if has(expected, field) or has(actual, field):
            yield path, expected, actual
        return
    for step, one, other in _parts(expected, actual):
        if field and not fits(field[0], step):
            continue
        if type(one) is float and len(field) < 2:
            yield (*path, step), one, other
        else:
            yield from pairs(one, other, field[1:], (*path, step))


def _within(
    path: Path, expected: Json, actual: Json, fields: Sequence[Path], rules: _Rules
) -> Iterable[Difference]:
    """The differences in `fields`, which start at `path`. None is given twice."""
    if () in fields:
        return _at(path, expected, actual, rules)
    parts: Iterable[Pair]
    if not any(is_wild(field[:1]) for field in fields):
        steps = dict.fromkeys(field[:1] for field in fields)
        parts = ((step, pick(expected, step), pick(actual, step)) for step in steps)
    elif rules.opens(expected, actual):
        parts = _suspects(expected, actual) or (
            ((step,), one, other) for step, one, other in _parts(expected, actual)
        )
    else:
        return ((path, expected, actual),)

    def inside(steps: Path, one: Json, other: Json) -> Iterable[Difference]:
        rests = [rest for rest in beyond(fields, steps) if has(one, rest) or has(other, rest)]
        return _within((*path, *steps), one, other, rests, rules) if rests else ()

    return chain.from_iterable(starmap(inside, parts))


def _at(path: Path, expected: Json, actual: Json, rules: _Rules) -> Iterable[Difference]:
    if not rules.opens(expected, actual):
        return () if rules.same(expected, actual) else ((path, expected, actual),)
    if suspects := _suspects(expected, actual):
        return _among(path, suspects, rules)
    return () if _identical(expected, actual) else _inside(path, expected, actual, rules)


def _inside(path: Path, expected: Json, actual: Json, rules: _Rules) -> Iterator[Difference]:
    parts = _parts(expected, actual)
    if type(actual) is list and len(actual) > _LONG and _are_plain(expected, actual):
        parts = compress(parts, map(ne, expected, actual))
    for step, one, other in parts:
        # The first two branches only save time, on what large values mostly hold.
        if (kind := type(one)) is type(other) and kind in _SCALARS:
            if one == other:
                continue
            if one == one:
                yield (*path, step), one, other
                continue
        elif one == other and dumps(one, 2) == dumps(other, 2):
            continue
        yield from _at((*path, step), one, other, rules)


def _are_plain(expected: Json, actual: Json) -> bool:
    """Whether two lists hold only values that agree if `==` says so. To it, `true` is 1."""
    kinds = {*map(type, expected), *map(type, actual)} if _same_shape(expected, actual) else {list}
    return kinds == {bool} or kinds <= {int, float, str, type(None)}


def _suspects(expected: Json, actual: Json) -> Iterator[Pair] | None:
    """Of two lists or two objects, the only parts worth a look, if a lazy list knows them."""
    if type(expected) in (list, dict) or not _same_shape(expected, actual):
        return None
    suspects: Iterator[Pair] | None = expected.suspects(actual)
    return suspects


def _among(path: Path, suspects: Iterable[Pair], rules: _Rules) -> Iterator[Difference]:
    for steps, one, other in suspects:
        if (kind := type(one)) is type(other) and kind in _SCALARS and one == one != other:
            yield path + steps, one, other
        else:
            yield from _at(path + steps, one, other, rules)


def _parts(expected: Json, actual: Json) -> Iterable[tuple[str | int, Json, Json]]:
    """Each index or key that either has, with what both hold there. `actual` gives the type."""
    if type(expected) is not type(actual) and not _same_shape(expected, actual):
        expected = type(actual)()
    if type(actual) is dict:
        keys, absent = expected | actual, repeat(Absent.ABSENT)
        return zip(
            keys, map(expected.get, keys, absent), map(actual.get, keys, absent), strict=True
        )
    if surplus := len(actual) - len(expected):
        expected, actual = expected + [Absent.ABSENT] * surplus, actual + [Absent.ABSENT] * -surplus
    return zip(count(), expected, actual)


def _same_shape(expected: Json, actual: Json) -> bool:
    if type(expected) is dict:
        return type(actual) is dict
    return is_list(expected) and is_list(actual) and len(expected) == len(actual)


def _same_but_nan(expected: Json, actual: Json) -> bool:
    return expected == expected and same_scalar(expected, actual)


def _has_parts(expected: Json, actual: Json) -> bool:
    return type(actual) in (list, dict) and (bool(actual) or type(expected) is type(actual))


def _identical(expected: Json, actual: Json) -> bool:
    """A quick yes for most values that agree. Unlike `==`, marshal tells `true` from `1`."""
    return expected is actual or (expected == actual and dumps(expected, 2) == dumps(actual, 2))
