"""The space that is searched: for each step, a choice among its variants."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from typing import Any, TypeAlias

from reference.deviations import compatible
from reference.deviations.deviation import Deviation
from reference.rules import AnyStep

Box: TypeAlias = list[int]
"""Many sets of rules at once: for each step, a bit mask of the variants that it may take."""
SPECIFIED = 1
"""The bit of a step's specified variant."""


def lowest(mask: int) -> int:
    return mask & -mask


def bits(mask: int) -> Iterator[int]:
    while mask:
        yield lowest(mask)
        mask &= mask - 1


class Space:
    """`deviations` come in order of preference, and lower bits are preferred."""

    def __init__(self, deviations: Iterable[Deviation]) -> None:
        self.number: dict[AnyStep, int] = {}
        self.variants: list[dict[int, Callable[..., Any]]] = []
        self._bit: dict[tuple[int, Callable[..., Any]], int] = {}
        self._single: dict[tuple[int, int], Deviation] = {}
        self._wide: list[Deviation] = []
        for deviation in deviations:
            places = [self._add(step, way) for step, way in deviation.replaces.items()]
            if len(places) == 1:
                self._single.setdefault(places[0], deviation)
            else:
                self._wide.append(deviation)

    def _add(self, step: AnyStep, way: Callable[..., Any]) -> tuple[int, int]:
        if step not in self.number:
            self.number[step] = len(self.variants)
            self.variants.append({SPECIFIED: step.specified})
        i = self.number[step]
        bit = self._bit.setdefault((i, way), 1 << len(self.variants[i]))
        self.variants[i][bit] = way
        return i, bit

    def _pinned(self, box: Box, deviations: Iterable[Deviation]) -> Box:
        for deviation in deviations:
            for step, way in deviation.replaces.items():
                box[self.number[step]] = self._bit[self.number[step], way]
        return box

    def point(self, deviations: Iterable[Deviation]) -> Box:
        return self._pinned([SPECIFIED] * len(self.variants), deviations)

    def roots(self, taken: set[int]) -> Iterator[tuple[tuple[Deviation, ...], Box]]:
        """Boxes that cover the space between them.

        A deviation of several steps, such as one sum everywhere, counts as one. So each possible
        set of those gets its own box, if it changes any of the steps that are `taken`.
        """
        free = [SPECIFIED] * len(self.variants)
        for i, bit in self._single:
            free[i] |= bit
        wide = [d for d in self._wide if any(self.number[step] in taken for step in d.replaces)]
        for size in range(4):
            for chosen in combinations(wide, size):
                if all(compatible(a, b) for a, b in combinations(chosen, 2)):
                    yield chosen, self._pinned(free.copy(), chosen)

    def cheapest(self, wide: tuple[Deviation, ...], box: Box) -> tuple[Deviation, ...]:
        """The preferred one of the smallest sets in a box that lies within `wide`'s root."""
        pinned = {self.number[step] for deviation in wide for step in deviation.replaces}
        forced = (i for i, mask in enumerate(box) if not mask & SPECIFIED and i not in pinned)
        return (*wide, *(self._single[i, lowest(box[i])] for i in forced))
