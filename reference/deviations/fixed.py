"""Other ways to round to decimals."""

import math
from decimal import MAX_PREC, ROUND_DOWN, ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from conformance.suite import Step, deviation
from conformance.suite.generic.javascript import math_round, number_text

from ..arithmetic import fixed
from .spelling import localised

EXACTLY = "Round the double's exact value with ties to even, in big integers if need be."


def _rounded(value: Decimal, places: int, rounding: str) -> str:
    if value.is_finite():
        value = value.quantize(Decimal(f"1e-{places}"), rounding, Context(prec=MAX_PREC))
    return format(value, "f")


@deviation(
    "convention",
    fixed.decimals,
    "Rounds an exact tie away from zero: 0.125 gives 0.13.",
    EXACTLY,
)
def half_up(value: float, places: int) -> str:
    return localised(_rounded(Decimal(value), places, ROUND_HALF_UP))


def _to_fixed(value: float, places: int) -> str:
    if abs(value) >= 1e21:
        return number_text(value)
    return _rounded(Decimal(value + 0.0), places, ROUND_HALF_UP)


@deviation(
    "convention",
    fixed.decimals,
    "Rounds an exact tie away from zero, and writes an exponent from 1e21 up.",
    EXACTLY,
    "Node's toFixed",
)
def to_fixed(value: float, places: int) -> str:
    return _to_fixed(value, places)


@Step
def shortest_digits(value: float) -> Decimal:
    return Decimal(repr(value))


@deviation(
    "convention",
    shortest_digits,
    "Takes no shortest digits that lie halfway to the next double: 1e23 is 9.999999999999999e22.",
    EXACTLY,
    "Haskell, Java 17",
    shows_with="shortest-digits-half-even",
)
def shortest_digits_strictly_nearer(value: float) -> Decimal:
    size = abs(value)
    if not 2**53 < size < 1e308:  # Short digits are never halfway between smaller doubles.
        return shortest_digits.specified(value)
    low, high = ((Fraction(size) + Fraction(math.nextafter(size, to))) / 2 for to in (0, math.inf))
    digits = (Decimal(repr(value)), *(Decimal(format(value, f".{n}e")) for n in range(17)))
    return next(each for each in digits if low < abs(Fraction(each)) < high)


@deviation(
    "convention",
    fixed.decimals,
    "Rounds the shortest digits, with ties away from zero: 1.005 gives 1.01.",
    EXACTLY,
    "Java's String.format, Kotlin",
)
def shortest_digits_half_up(value: float, places: int) -> str:
    return localised(_rounded(shortest_digits(value), places, ROUND_HALF_UP))


@deviation(
    "convention",
    fixed.decimals,
    "Rounds the shortest digits, with ties to even: 2.675 gives 2.68.",
    EXACTLY,
    "Haskell",
)
def shortest_digits_half_even(value: float, places: int) -> str:
    return localised(_rounded(shortest_digits(value), places, ROUND_HALF_EVEN))


@deviation(
    "convention",
    fixed.decimals,
    "Takes a value within a few ULP of a tie for a tie, if at most 14 digits are kept: "
    "2.675 gives 2.68.",
    EXACTLY,
    "Ruby's format",
)
def near_tie_half_even(value: float, places: int) -> str:
    """Ruby peels the digits off in doubles, and calls a tie what their error leaves in doubt.

    Just under 0.1, 0.01 and so on, its doubt is a little wider than this one.
    """
    exponent = Decimal(value).adjusted()
    kept = exponent + 1 + places
    if math.isfinite(value) and 0 < kept <= 14 and exponent > -32:
        tiny, power = divmod(abs(exponent), 16)
        rest = abs(value) / 10**power if exponent > 0 else abs(value) * 10**power * 1e16**tiny
        doubt = ((2 + tiny) * rest + 7) * 2.0**-52 * 10 ** (kept - 1)
        for _ in range(kept - 1):
            rest = rest % 1 * 10
        if 0.5 - doubt <= rest % 1 <= 0.5 + doubt:
            tie = _rounded(Decimal(value), places, ROUND_DOWN) + ("5" if places else ".5")
            return _rounded(Decimal(tie), places, ROUND_HALF_EVEN)
    return fixed.decimals.specified(value, places)


rescaled_text = Step(fixed.decimals.specified, "rescaled-text")


@deviation(
    "printing",
    rescaled_text,
    "Writes the rounded number as JavaScript does, and pads that with a point and zeros: "
    "3. and 1e+23.0.",
    "Write the whole part and the decimals as integers, with no point if places is 0.",
    "Nadesiko3",
    shows_with="scaled-half-up",
)
def number_text_padded(value: float, places: int) -> str:
    whole, _, decimals = number_text(value).partition(".")
    return f"{whole}.{decimals.ljust(places, '0')}"


def _rescaled(value: float, places: int) -> float:
    scale = float(f"1e{places}")
    return math_round(value * scale) / scale


@deviation(
    "printing",
    fixed.decimals,
    "Scales by a power of ten, rounds half up, and scales back: 2.675 gives 2.68.",
    EXACTLY,
    "Nadesiko3",
)
def scaled_half_up(value: float, places: int) -> str:
    return rescaled_text(_rescaled(value, places), places)


@deviation(
    "printing",
    fixed.decimals,
    "Scales by a power of ten, rounds half up, scales back, and prints with toFixed.",
    EXACTLY,
)
def scaled_to_fixed(value: float, places: int) -> str:
    return _to_fixed(_rescaled(value, places), places)
