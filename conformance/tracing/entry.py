"""One entry of a trace: the numbers that one assignment, return or operation gave."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

import numpy as np

from conformance.values import Path


class Kind(Enum):
    VALUE = auto()
    """Something that was computed or chosen, under its name."""
    DETAIL = auto()
    """A copy, a count or an index, under its name."""
    OPERATION = auto()
    """The result of one operator or library call, which has no name."""


class Source(NamedTuple):
    function: str
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class Entry:
    """`paths` say where in the variable each of the `values` is. `alias` is a second name.

    `counters` hold the variables of the loops around it, and `steps` name the steps that it is in.
    """

    kind: Kind
    name: str
    source: Source
    paths: Sequence[Path]
    values: Sequence[float]
    counters: Mapping[str, int] = field(default_factory=dict)
    steps: tuple[str, ...] = ()
    alias: str = ""

    @property
    def variable(self) -> tuple[str, str]:
        """What the entries of one variable, or of one line's operations, have in common."""
        return self.source.function, self.name or str(self.source.line)

    @property
    def names(self) -> set[str]:
        """What `--step` can call it."""
        names = (*self.steps, self.source.function, self.name.removesuffix("()"), self.alias)
        return {name.replace("_", "-") for name in names if name}


def numbers(value: Any, path: Path = (), depth: int = 6) -> Iterator[tuple[Path, float]]:
    """Each number in a value, by its place there."""
    if isinstance(value, np.ndarray | np.generic):
        if value.dtype.kind in "fiu":
            places = np.ndindex(value.shape)
            yield from zip((path + at for at in places), value.ravel().tolist(), strict=True)
    elif isinstance(value, float | int) and not isinstance(value, bool):
        yield path, value
    elif depth:
        for step, part in _parts(value):
            yield from numbers(part, (*path, step), depth - 1)


def _parts(value: Any) -> Iterator[tuple[str | int, Any]]:
    if isinstance(value, dict):
        yield from ((key if type(key) is int else str(key), item) for key, item in value.items())
    elif isinstance(value, list | tuple):
        yield from zip(getattr(value, "_fields", range(len(value))), value, strict=True)
    elif is_dataclass(value) and not isinstance(value, type):
        yield from ((each.name, getattr(value, each.name, None)) for each in fields(value))
