"""The space that is searched: for each step, a choice among its variants."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any, TypeAlias

from conformance.suite import Deviation
from conformance.suite.deviation import Everywhere
from conformance.suite.steps import AnyStep

Box: TypeAlias = int
"""Many sets of rules at once. Each step has a field of bits: one for each variant it may take."""
Point: TypeAlias = int
"""A box with one variant for each step."""

MOST_LINES = 5


def bits(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1


def _has_a_line(deviation: Deviation) -> bool:
    return bool(deviation.where)


def is_told_by_line(wide: Deviation, places: int) -> bool:
    """In a plain module, a few lines say more than one name for all of them."""
    return isinstance(wide, Everywhere) and places <= MOST_LINES


class Space:
    """`deviations` come likeliest first. A field's lowest bit is the specified variant.

    A *wide* deviation replaces several steps, as one sum does everywhere, and still counts as one.
    `at_lines` are the variants at a line of a plain module.
    """

    def __init__(self, deviations: Sequence[Deviation]) -> None:
        ways: defaultdict[AnyStep, dict[Callable[..., Any], int]] = defaultdict(dict)
        for deviation in deviations:
            for step, way in deviation.replaces.items():
                ways[step] |= {step.specified: 0, way: 0}
        self.variant: dict[int, Callable[..., Any]] = {}
        self.field: dict[AnyStep, int] = {}
        self.field_of: dict[int, int] = {}
        for step, bit_of in ways.items():
            for way in bit_of:
                bit_of[way] = 1 << len(self.variant)
                self.variant[bit_of[way]] = way
            self.field[step] = sum(bit_of.values())
            self.field_of |= dict.fromkeys(bit_of.values(), self.field[step])
        self.specified: Point = sum(field & -field for field in self.field.values())
        self.bits = {d: sum(ways[s][way] for s, way in d.replaces.items()) for d in deviations}
        self.rank = {deviation: place for place, deviation in enumerate(deviations)}
        # Of two names for one variant, the later is the more exact.
        single = sorted((d for d in deviations if len(d.replaces) == 1), key=_has_a_line)
        self._single = {self.bits[d]: d for d in single}
        self.wide = [d for d in deviations if len(d.replaces) > 1]
        self.wide.sort(key=lambda each: -len(each.replaces))
        self.everything: Box = self.specified | sum(self._single)
        self.likely: Box = self.specified | sum(
            bit
            for bit, each in self._single.items()
            if each.seen_in and (each.where or "@" not in each.name)
        )
        self.dependent = sum(bit for bit, each in self._single.items() if each.shows_with)
        self.at_lines = reduce(or_, (bit for each, bit in self.bits.items() if each.where), 0)

    def fields(self, mask: int) -> int:
        """The whole fields in which the mask has a bit."""
        return reduce(or_, map(self.field_of.__getitem__, bits(mask)), 0)

    def adding(self, point: Point, deviations: Iterable[Deviation]) -> Point:
        for deviation in deviations:
            point = point & ~self.fields(self.bits[deviation]) | self.bits[deviation]
        return point

    def without(self, point: Point, mask: int) -> Point:
        """The point with those steps as specified in which the mask has a bit."""
        fields = self.fields(mask)
        return point & ~fields | self.specified & fields

    def nearest(self, box: Box, base: Point) -> Point:
        """The likeliest of the box's points that differ least from `base`."""
        point = box & base
        for bit in bits(base & ~box):
            left = box & self.field_of[bit]
            point |= left & -left
        return point

    def named(self, point: Point) -> list[Deviation] | None:
        """The fewest deviations that make up the point. None if it is only part of a wide one."""
        left, found = point & ~self.specified, []
        for deviation in self.wide:
            whole = self.bits[deviation] & left == self.bits[deviation]
            if whole and not is_told_by_line(deviation, len(deviation.replaces)):
                found.append(deviation)
                left &= ~self.bits[deviation]
        if left & ~self.everything:
            return None
        return found + [self._single[bit] for bit in bits(left)]

    def unlikeliness(self, point: Point) -> tuple[int, int, list[int]]:
        """A port more likely has one kind of sum in two places than two kinds."""
        found = self.named(point) or []
        kinds = {each.name.partition("@")[0] for each in found}
        return len(found), len(kinds), sorted(self.rank[each] for each in found)
