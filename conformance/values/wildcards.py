"""Paths with wildcards, such as `[*].rmse`, and the parts of a value that they match."""

from collections.abc import Iterable, Iterator, Sequence

from conformance.values.lazy import is_list
from conformance.values.paths import ANY_INDEX, Wildcard, format_path, pick
from conformance.values.types import Absent, Json, Path

_SUGGESTED = 2000


def is_wild(pattern: Path) -> bool:
    return Wildcard in map(type, pattern)


def fits(wanted: str | int, step: str | int) -> bool:
    """Whether one step of a pattern matches a key or an index."""
    return wanted.matches(step) if type(wanted) is Wildcard else wanted == step


def covers(pattern: Path, path: Path) -> bool:
    """Whether `path` is a part that `pattern` matches, or lies inside one."""
    return len(pattern) <= len(path) and all(map(fits, pattern, path))


def beyond(patterns: Iterable[Path], path: Path) -> list[Path]:
    """What is left of the patterns that lead through `path`. It is empty for one that covers it."""
    return [each[len(path) :] for each in patterns if all(map(fits, each, path))]


def children(value: Json) -> Iterable[tuple[str | int, Json]]:
    return enumerate(value) if is_list(value) else value.items() if type(value) is dict else ()


def matches(pattern: Path, value: Json, path: Path = ()) -> Iterator[tuple[Path, Json]]:
    """Each part of `value` that the pattern matches, with its own path."""
    if not is_wild(pattern):
        if (part := pick(value, pattern)) is not Absent.ABSENT:
            yield (*path, *pattern), part
    elif type(first := pattern[0]) is not Wildcard:
        yield from matches(pattern[1:], pick(value, pattern[:1]), (*path, first))
    elif is_list(value) == (first is ANY_INDEX):
        for step, child in children(value):
            if first.matches(step):
                yield from matches(pattern[1:], child, (*path, step))


def has(value: Json, pattern: Path) -> bool:
    return any(matches(pattern, value))


def outside(value: Json, patterns: Sequence[Path], path: Path = ()) -> Iterator[Path]:
    """The outermost parts of `value` in which no pattern matches anything."""
    if not any(has(value, pattern) for pattern in patterns):
        yield path
    elif () not in patterns:
        for step, child in children(value):
            yield from outside(child, beyond(patterns, (step,)), (*path, step))


def leaves_something(value: Json, fields: Sequence[Path], ignored: Sequence[Path]) -> bool:
    """Whether any of these fields, or of the whole value, is left to compare."""
    return any(
        True
        for field in fields or [()]
        for path, part in matches(field, value)
        for _ in outside(part, beyond(ignored, path))
    )


def series(path: Path) -> Path:
    """The pattern of this place in every item of every list on the way: `[*].rmse`."""
    return tuple(ANY_INDEX if type(step) is int else step for step in path)


def outline(value: Json) -> list[str]:
    """Some patterns that match in a value, to suggest in place of one that doesn't."""
    found: list[tuple[Path, Json]] = [((), value)]
    for path, part in found:
        if len(found) < _SUGGESTED:
            inside = [(ANY_INDEX, part[0])] if is_list(part) and len(part) else children(part)
            found += [((*path, step), child) for step, child in inside]
    return [format_path(path) for path, _ in found[1:_SUGGESTED]]
