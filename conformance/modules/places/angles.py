"""Between degrees and radians, for which many languages have no function."""

import math
from collections.abc import Iterator

from conformance.modules.places import widths
from conformance.modules.places.formulas import REGROUPED
from conformance.modules.places.place import Function, Way, elementwise

_PI, _HALF_TURN = ("pi", math.pi), ("180", 180.0)


def angle_ways(real: Function) -> Iterator[Way]:
    """Python multiplies by one rounded ratio."""
    to_radians = real.__name__ in ("radians", "deg2rad")
    (a, top), (b, bottom) = (_PI, _HALF_TURN) if to_radians else (_HALF_TURN, _PI)
    forms: dict[str, Function] = {
        f"x * {a} / {b}": lambda x: x * top / bottom,
        f"x / {b} * {a}": lambda x: x / bottom * top,
        f"x / ({b} / {a})": lambda x: x / (bottom / top),
    }
    for text, function in forms.items():
        words = f"Computes `{text}` for `x * ({a} / {b})`."
        yield Way(REGROUPED, elementwise(real, function), words)
    yield Way(widths.FLOAT32, widths.in_float32(real))
