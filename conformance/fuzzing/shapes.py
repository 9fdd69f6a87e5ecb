"""The shape of an operation's inputs, as far as its recorded cases show it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from conformance.values import Input, Json, Path

Place: TypeAlias = tuple[str | int | None, ...]
"""A path in which None stands for any item of a list."""
Lengths: TypeAlias = dict[tuple[int, ...], int]
"""Those of the lists at a place: by input, and where they are ragged by position too."""


class Seen(NamedTuple):
    """A value, and where it stood: the number of its input, and its position in each list."""

    at: tuple[int, ...]
    value: Json


class Extent(NamedTuple):
    """The lists of one input that have equal extents must keep equal lengths.

    `places` are theirs. A ragged list's `position` parts it from the others at its place.
    """

    places: tuple[Place, ...]
    position: tuple[int, ...]
    length: int


class Shape:
    """What all the inputs have in common. `scalars` holds the values seen at each place.

    Lists are paired if they are equally long in every input that has both. So are the rows of a
    rectangular table, with each other and with whatever is always as long as they are.
    """

    def __init__(self, inputs: Sequence[Input]) -> None:
        self.scalars: dict[Place, list[Json]] = {}
        self.required: dict[Place, set[str]] = {}
        self._tuples: set[Place] = set()
        self._ragged: set[Place] = set()
        self._paired: list[tuple[list[Place], Lengths]] = []
        self._learn((), [Seen((n,), dict(fields)) for n, fields in enumerate(inputs)])
        self._places = {place: tuple(own) for own, _ in self._paired for place in own}

    def inside(self, place: Place, step: str | int) -> Place:
        return (*place, step if isinstance(step, str) or place in self._tuples else None)

    def extent(self, place: Place, path: Path, items: list[Json]) -> Extent | None:
        """None if the list's length must stay, as that of a point's coordinates does."""
        places = self._places.get(place, (place,))
        if not self._tuples.isdisjoint(places):
            return None
        position = (i for i, step in zip(path, place, strict=True) if step is None)
        return Extent(places, tuple(map(int, position)) * (place in self._ragged), len(items))

    def parts(
        self, value: Json, place: Place = (), path: Path = ()
    ) -> Iterator[tuple[Place, Path, Json]]:
        """Every list and mapping in an input, the outer ones first."""
        if isinstance(value, list | dict):
            yield place, path, value
            for step, item in value.items() if isinstance(value, dict) else enumerate(value):
                if isinstance(item, list | dict):
                    yield from self.parts(item, self.inside(place, step), (*path, step))

    def _learn(self, place: Place, seen: Sequence[Seen]) -> None:
        scalars = (value for _, value in seen if not isinstance(value, list | dict))
        self.scalars[place] = list({(type(value), value): value for value in scalars}.values())
        inside: dict[Place, list[Seen]] = defaultdict(list)
        if mappings := [each for each in seen if isinstance(each.value, dict)]:
            self.required[place] = set.intersection(*(set(each.value) for each in mappings))
            for at, mapping in mappings:
                for key, item in mapping.items():
                    inside[*place, key].append(Seen(at, item))
        if lists := [each for each in seen if isinstance(each.value, list)]:
            self._learn_lengths(place, lists)
            for at, items in lists:
                for i, item in enumerate(items):
                    own = self.inside(place, i)
                    inside[own].append(Seen((*at, i) if own[-1] is None else at, item))
        for own, values in inside.items():
            self._learn(own, values)

    def _learn_lengths(self, place: Place, lists: Sequence[Seen]) -> None:
        lengths: Lengths = {at[:1]: len(items) for at, items in lists}
        if any(lengths[at[:1]] != len(items) for at, items in lists):
            self._ragged.add(place)
            lengths = {at: len(items) for at, items in lists}
        places, known = next((e for e in self._paired if _alike(e[1], lengths)), ([], {}))
        if not places:
            self._paired.append((places, known))
        is_row = place[-1] is None and place[:-1] not in places  # A square table may grow.
        places.append(place)
        known |= lengths
        if len(set(lengths.values())) == 1 and (is_row or _has_columns(lists)):
            self._tuples.add(place)


def _alike(one: Lengths, other: Lengths) -> bool:
    shared = one.keys() & other.keys()
    return any(one[at] for at in shared) and all(one[at] == other[at] for at in shared)


def _has_columns(lists: Sequence[Seen]) -> bool:
    """Whether the positions of these equally long lists hold different kinds of value."""
    columns = zip(*(each.value for each in lists), strict=True)
    kinds = [{float if type(v) is int else type(v) for v in own} - {type(None)} for own in columns]
    return len({frozenset(each) for each in kinds if each}) > 1
