"""Inputs for an operation that only recorded cases describe: those cases, varied."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from conformance.fixtures.case import Case
from conformance.fuzzing.inputs import TURNS, case_id, numbered_draw
from conformance.fuzzing.shapes import Extent, Place, Shape
from conformance.fuzzing.shrinking.cuts import Axis, cut_along
from conformance.fuzzing.shrinking.parts import replaced
from conformance.suite import Draw, schemas
from conformance.values import Input, Json, Path

MOST_INNER = 12
"""The length up to which a list inside a list grows, and any list once another is long."""


class RecordedInputs:
    """Its cases expect nothing yet. None is large: nothing says how an answer grows with them."""

    schema = schemas.record()

    def __init__(self, cases: Sequence[Case]) -> None:
        self._cases = cases
        self._valid = [case for case in cases if case.refuses is None] or cases
        self._shape = Shape([case.input for case in self._valid])

    def case(self, id: str, fields: Input) -> Case | None:
        return Case(id, self._cases[0].op, fields, profile=self._cases[0].profile)

    def random(self, seed: int, number: int) -> Case | None:
        op = self._cases[0].op
        draw = numbered_draw(op, seed, number, *TURNS[number % len(TURNS)])
        fields = dict(draw.choice(self._cases if draw.chance(15) else self._valid).input)
        # The first is as recorded, so that the reference port can be timed on something harmless.
        varied = _Variation(self._shape, draw).of(fields) if number else fields
        return self.case(case_id(op, seed, number), varied)

    def large(self, seed: int, number: int, values: int) -> Case | None:
        return None

    def smaller(self, fields: Input) -> Iterator[Input]:
        paired: dict[Extent, dict[Path, Json]] = defaultdict(dict)
        axes = []
        for place, path, value in self._shape.parts(dict(fields)):
            if isinstance(value, dict):
                optional = [key for key in value if key not in self._shape.required.get(place, ())]
                axes.append(Axis(len(optional), partial(_with_keys, fields, path, value, optional)))
            elif extent := self._shape.extent(place, path, value):
                paired[extent][path] = value
        axes += [Axis(e.length, partial(_with_items, fields, own)) for e, own in paired.items()]
        return cut_along(axes)


def _with_keys(
    fields: Input, path: Path, mapping: Json, optional: Sequence[str], kept: Sequence[int]
) -> Json:
    gone = set(optional) - {optional[i] for i in kept}
    return replaced(fields, {path: {key: mapping[key] for key in mapping if key not in gone}})


def _with_items(value: Json, lists: dict[Path, Json], kept: Sequence[int], path: Path = ()) -> Json:
    """The value with only the kept positions of these lists, which may be inside each other."""
    if isinstance(value, dict):
        return {key: _with_items(item, lists, kept, (*path, key)) for key, item in value.items()}
    if isinstance(value, list):
        positions = kept if path in lists else range(len(value))
        return [_with_items(value[i], lists, kept, (*path, i)) for i in positions]
    return value


class _Variation:
    """One input's changes. Paired lists take their items from the same positions."""

    def __init__(self, shape: Shape, draw: Draw) -> None:
        self._shape, self._draw = shape, draw
        self._percent = draw.choice((20, 50, 100))
        self._positions: dict[Extent, Sequence[int]] = {}
        self._styles: dict[Place, int] = {}
        self._has_long = False

    def of(self, value: Json, place: Place = (), path: Path = ()) -> Json:
        def inside(step: str | int) -> Json:
            return self.of(value[step], self._shape.inside(place, step), (*path, step))

        if isinstance(value, dict):
            return {key: inside(key) for key in value}
        if not isinstance(value, list):
            return self._scalar(value, place) if self._draw.chance(self._percent) else value
        extent = self._shape.extent(place, path, value)
        if extent and extent not in self._positions:
            self._positions[extent] = self._resized(extent)
        return [inside(i) for i in (self._positions[extent] if extent else range(len(value)))]

    def _resized(self, extent: Extent) -> Sequence[int]:
        draw, length = self._draw, extent.length
        if not length or (length <= draw.most and draw.chance(30)):
            return range(length)
        size = 0 if draw.chance(3) else draw.size()
        if self._has_long or any(None in place for place in extent.places):
            size = min(size, MOST_INNER)
        self._has_long |= size > MOST_INNER
        positions = [draw.integer(0, length - 1) for _ in range(size)]
        return sorted(positions) if draw.chance(50) else positions

    def _scalar(self, value: Json, place: Place) -> Json:
        draw, seen = self._draw, self._shape.scalars.get(place) or [value]
        if type(value) is bool:
            return draw.chance(50)
        other = draw.choice(seen)
        if type(value) not in (int, float) or draw.chance(15):
            return other
        # The numbers at one place share a style, which makes for ties.
        style = self._styles.setdefault(place, draw.integer(0, 99))
        if type(value) is int:
            return _integer(draw, style, value, other if type(other) is int else value)
        new = _float(draw, style, value, other if type(other) is float else value)
        return new + 0.0 if math.isfinite(new) else value


def _integer(draw: Draw, style: int, value: int, other: int) -> int:
    """It may be a count, so it stays within 100 times what was seen."""
    if style < 25:
        return value + draw.integer(-2, 2)
    if style < 45:
        return draw.integer(0, 9)
    if style < 85:
        return draw.integer(min(value, other, 0), 2 * max(value, other, 2))
    return -value if style < 92 else value * draw.integer(2, 100)


def _float(draw: Draw, style: int, value: float, other: float) -> float:
    if style < 20:
        return value + (other - value or value) * draw.double()
    if style < 50:  # A few digits of about that size, as people type them.
        digits = draw.integer(1, 4)
        exponent = int(f"{value:e}".partition("e")[2]) - digits + 1
        return math.copysign(draw.decimal(0, 10**digits, exponent), value)
    if style < 65:  # Halves, quarters and eighths are the ties of rounding.
        return math.copysign(draw.integer(0, 40) / draw.choice((1, 2, 2, 4, 8)), value)
    if style < 75:
        return value * draw.decimal(1, 1, draw.integer(-9, 9))
    if style < 80:
        return math.nextafter(value, draw.choice((-math.inf, math.inf)))
    return draw.choice((0.0, 1.0, -value, -other)) if style < 90 else draw.numbers(1)[0]
