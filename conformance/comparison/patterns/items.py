"""The items of two lists as keys, which can be counted and matched whatever they hold."""

from collections.abc import Iterator, Sequence
from itertools import chain, starmap
from operator import eq
from typing import NamedTuple

from conformance.comparison.patterns.sides import Sides
from conformance.values import Json, Path, pick
from conformance.values.lazy import LazyList, batches, is_list
from conformance.values.wildcards import children

_NAN, _TRUE, _FALSE = object(), object(), object()
_PLAIN = frozenset((int, float, str))


class Lists(NamedTuple):
    """Two lists at `path`. Of each item only the `column` counts, which may be all of it.

    `clue` is the place inside an item at which a difference was seen.
    """

    sides: Sides
    path: Path
    column: Path
    clue: Path
    expected: Json
    actual: Json

    def items(self) -> Iterator[tuple[Json, Json]]:
        return chain.from_iterable(starmap(zip, self.keys(range(len(self.expected)))))

    def keys(self, indices: Sequence[int]) -> Iterator[tuple[list[Json], list[Json]]]:
        """In batches, the keys that both lists have at these indices."""
        for batch in batches(indices):
            yield self._keys(self.expected, batch), self._keys(self.actual, batch)

    def key(self, value: Json, path: Path) -> Json:
        """A hashable value, equal for two values only if they agree in all that isn't ignored."""
        if type(value) is bool:
            return _TRUE if value else _FALSE
        if type(value) is dict or is_list(value):
            tolerance = self.sides.tolerance
            return frozenset(
                (step, self.key(child, (*path, step)))
                for step, child in children(value)
                if not (tolerance.ignore and tolerance.ignores((*path, step)))
            )
        return value if value == value else _NAN

    def _keys(self, items: Json, indices: Sequence[int]) -> list[Json]:
        values = _column(items, indices, self.column)
        if _PLAIN.issuperset(map(type, values)) and all(map(eq, values, values)):
            return values
        places = ((*self.path, index, *self.column) for index in indices)
        return list(map(self.key, values, places))


def _column(items: Json, indices: Sequence[int], column: Path) -> list[Json]:
    if not isinstance(items, LazyList):
        taken = [items[index] for index in indices]
    elif len(column) == 1 and (cells := items.cells(indices, column[0])) is not None:
        return cells
    else:
        taken = items.take(indices)
    return [pick(item, column) for item in taken] if column else taken
