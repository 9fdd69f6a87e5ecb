"""The space that is searched: for each step, a choice among its variants."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from typing import Any, TypeAlias

from reference.deviations import compatible
from reference.deviations.deviation import Deviation
from reference.rules import AnyStep

Box: TypeAlias = int
"""Many sets of rules at once. Each step has a field of bits: one for each variant it may take."""
Wide: TypeAlias = tuple[Deviation, ...]
"""Deviations of several steps, such as one sum everywhere. Each still counts as one."""


def bits(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1


class Space:
    """`deviations` come in order of preference. A field's lowest bit is the specified variant."""

    def __init__(self, deviations: list[Deviation]) -> None:
        ways: defaultdict[AnyStep, dict[Callable[..., Any], int]] = defaultdict(dict)
        for deviation in deviations:
            for step, way in deviation.replaces.items():
                ways[step] |= {step.specified: 0, way: 0}
        self.variant: dict[int, Callable[..., Any]] = {}
        self.field: dict[AnyStep, int] = {}
        for step, bit_of in ways.items():
            for way in bit_of:
                bit_of[way] = 1 << len(self.variant)
                self.variant[bit_of[way]] = way
            self.field[step] = sum(bit_of.values())
        self._specified = sum(field & -field for field in self.field.values())
        self._bits = {d: sum(ways[s][way] for s, way in d.replaces.items()) for d in deviations}
        self._single = {self._bits[d]: d for d in reversed(deviations) if len(d.replaces) == 1}
        self._wide = [d for d in deviations if len(d.replaces) > 1]

    def _fields(self, deviations: Iterable[Deviation]) -> int:
        return sum(self.field[step] for each in deviations for step in each.replaces)

    def _pinned(self, box: Box, deviations: Wide) -> Box:
        return box & ~self._fields(deviations) | sum(self._bits[each] for each in deviations)

    def point(self, deviations: Iterable[Deviation]) -> Box:
        return self._pinned(self._specified, tuple(deviations))

    def preferred(self, box: Box) -> Box:
        """The box's point that has the lowest bit of every field."""
        return box & ~(box - self._specified)

    def has_one_cheapest(self, box: Box) -> bool:
        """Whether each step may be as specified, or else has just one variant left."""
        others = box & ~self.preferred(box)
        return all(box & field & -field for field in self.field.values() if others & field)

    def roots(self, taken: int) -> Iterator[tuple[Wide, Box]]:
        """A box for each possible set of wide deviations that change a step that is `taken`."""
        free = self._specified | sum(self._single)
        wide = [each for each in self._wide if self._bits[each] & taken]
        for size in range(4):
            for chosen in combinations(wide, size):
                if all(compatible(a, b) for a, b in combinations(chosen, 2)):
                    yield chosen, self._pinned(free, chosen)

    def cheapest(self, wide: Wide, box: Box) -> tuple[Deviation, ...]:
        """The deviations of the preferred point of a box within `wide`'s root."""
        forced = self.preferred(box) & ~self._specified & ~self._fields(wide)
        return (*wide, *(self._single[bit] for bit in bits(forced)))
