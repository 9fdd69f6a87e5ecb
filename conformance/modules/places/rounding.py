"""From a float to a whole number, to some decimals, or to text."""

import math
import re
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import partial
from typing import Any

from conformance.modules.places import widths
from conformance.modules.places.place import (
    CallPlace,
    Family,
    Function,
    SourcePlace,
    Spot,
    Way,
    elementwise,
)
from conformance.suite.generic import javascript, ruby

_TO_EVEN = "Round the double's exact value, with ties to the even digit."
_WIDE = Context(prec=800, rounding=ROUND_HALF_UP)


def _tie(name: str, description: str, seen_in: str = "") -> Family:
    return Family(name, "convention", description, _TO_EVEN, seen_in, everywhere=True, rare=True)


HALF_UP = _tie("round-half-up", "Rounds ties upward.", "JavaScript's and Java's Math.round")
HALF_AWAY = _tie("round-half-away", "Rounds ties away from 0.", "C, Ruby, Rust")
SCALED_EVEN = _tie("round-scaled", "Scales by a power of ten, then rounds ties to even.", "numpy")
EXACT_AWAY = _tie("round-to-fixed", "Rounds exact ties away from 0.", "JavaScript's toFixed")
DECIMAL_AWAY = _tie(
    "round-shortest-decimal",
    "Rounds the shortest decimal, with ties away from 0, so that 1.005 is a tie.",
    "Java's String.format, JavaScript's toLocaleString",
)
NEAR_AWAY = _tie(
    "round-near-ties-away", "Rounds ties and near ties, such as 1.005, away from 0.", "Ruby's round"
)
NEAR_EVEN = _tie(
    "round-near-ties-even", "Rounds ties and near ties, such as 2.675, to even.", "Ruby's format"
)
WITH_EPSILON = Family(
    "round-with-epsilon", "convention", "Adds 2^-52, scales and rounds ties upward.", _TO_EVEN
)
NUMBER_TEXT = Family(
    "javascript-number-text",
    "convention",
    "Writes a number as JavaScript does: 1 for 1.0, 0.00001 for 1e-05.",
    "Write a whole float with .0, and use an exponent below 1e-4 and from 1e16.",
    "JavaScript",
)
RUBY_TEXT = Family(
    "ruby-number-text",
    "convention",
    "Writes a number as Ruby does: 1.0e+16 for 1e+16.",
    "Leave out the .0 before an exponent, and use none from 1e-4 to below 1e16.",
    "Ruby",
)
_SPELLINGS = {NUMBER_TEXT: javascript.number_text, RUBY_TEXT: ruby.number_text}
_WHOLE: dict[str, tuple[Family, Function]] = {
    name: (Family(f"{name}-to-integer", "logic", how, "Round as the line does."), function)
    for name, how, function in (
        ("truncate", "Rounds towards 0.", math.trunc),
        ("floor", "Rounds down.", math.floor),
        ("ceil", "Rounds up.", math.ceil),
        ("round", "Rounds to the nearest integer.", lambda x: int(javascript.math_round(x))),
    )
}


def _half_away(value: float) -> float:
    return math.copysign(javascript.math_round(abs(value)), value)


def _scaled(to_whole: Function, value: float, digits: int) -> float:
    scale = 10.0**digits
    return float(to_whole(value * scale) / scale)


def _quantized(spell: Function, value: float, digits: int) -> Decimal:
    return _WIDE.quantize(Decimal(spell(value)), Decimal(1).scaleb(-digits))


def round_ways(real: Function, has_digits: bool) -> Iterator[Way]:
    def way(family: Family, rounded: Function, scales: bool = False) -> Way:
        def on_floats(value: Any, digits: int | None = None) -> Any:
            usual = round(value, digits)
            # Scaling a large float can move it, although it has no more decimals.
            may_move = value != usual or (type(usual) is float and 1e9 < abs(usual) < 1e290)
            return type(usual)(rounded(value, digits or 0)) if may_move else usual

        words = f"Scales by a power of ten, then {family.description.lower()}"
        return Way(family, elementwise(real, on_floats), words if scales and has_digits else "")

    yield way(HALF_UP, partial(_scaled, javascript.math_round), scales=True)
    yield way(HALF_AWAY, partial(_scaled, _half_away), scales=True)
    if has_digits:
        yield way(EXACT_AWAY, partial(_quantized, float))
        yield way(DECIMAL_AWAY, partial(_quantized, str))
        yield way(NEAR_AWAY, ruby.rounded)
        yield way(SCALED_EVEN, partial(_scaled, round))
        yield way(WITH_EPSILON, lambda x, n: _scaled(javascript.math_round, x + 2.0**-52, n))
    else:
        yield from whole_ways(real)


class Round(CallPlace):
    def decimals(self, _: Any, digits: Any = None) -> int | None:
        return int(digits or 0)

    def called(self, *args: Any, **options: Any) -> Any:
        if len(args) == 1 and list(options) == ["ndigits" if self.real is round else "decimals"]:
            return self.call(*args, *options.values())
        return super().called(*args, **options)


def whole_ways(real: Function) -> Iterator[Way]:
    own = {"int": "truncate", "trunc": "truncate", "rint": "round"}.get(real.__name__)
    for name, (family, function) in _WHOLE.items():
        if name != (own or real.__name__):
            yield Way(family, elementwise(real, function))


class Whole(SourcePlace):
    """The integer that a float was rounded to. It is a step of its own, to go with any rounding."""

    def __init__(self, spot: Spot) -> None:
        super().__init__(spot, "whole", int, widths.integer_ways(int))

    def call(self, *args: Any) -> Any:
        return self.take(*args) if type(args[0]) is int else args[0]


class Text(SourcePlace):
    """A float in an f-string. With `digits`, it is rounded to so many."""

    digits: int | None = None

    def decimals(self, _: Any) -> int | None:
        return self.digits

    def call(self, *args: Any) -> Any:
        return self.take(*args) if type(args[0]) is float else self.specified(*args)


def text_place(spot: Spot, form: str) -> Text | None:
    """None for a format in which ports are not known to differ."""

    def written(rounded: Function, digits: int, value: float) -> str:
        if not math.isfinite(value):
            return format(value, form)
        if form.endswith("%"):
            return format(rounded(value * 100, digits).scaleb(-2, _WIDE), form)
        return format(rounded(value, digits), form)

    if fixed := re.fullmatch(r"[<>+ ]?\d*,?\.(\d+)[f%]", form):
        ways = [
            Way(EXACT_AWAY, partial(written, partial(_quantized, float), int(fixed[1]))),
            Way(DECIMAL_AWAY, partial(written, partial(_quantized, str), int(fixed[1]))),
            Way(NEAR_EVEN, partial(written, ruby.formatted, int(fixed[1]))),
        ]
    elif not form:
        ways = [Way(*each) for each in _SPELLINGS.items()]
    else:
        return None
    place = Text(spot, "text", lambda value: format(value, form), ways)
    place.digits = int(fixed[1]) + 2 * form.endswith("%") if fixed else None
    return place


class Spelling(CallPlace):
    """A call of `str` or `repr`."""

    def __init__(self, spot: Spot, real: Function) -> None:
        def spelt(spell: Function, value: Any) -> Any:
            return spell(value) if type(value) is float else real(value)

        ways = [Way(family, partial(spelt, spell)) for family, spell in _SPELLINGS.items()]
        super().__init__(spot, real, ways)

    def decimals(self, *_: Any) -> int | None:
        return None
