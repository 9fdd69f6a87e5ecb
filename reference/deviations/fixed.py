"""Other ways to round to decimals."""

from decimal import MAX_PREC, ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal

from reference.arithmetic import fixed
from reference.deviations.deviation import deviation
from reference.deviations.javascript import math_round, number_text
from reference.rules import Rules

EXACTLY = "Round the double's exact value with ties to even, in big integers if need be."


def _rounded(value: Decimal, places: int, rounding: str) -> str:
    if value.is_finite():
        value = value.quantize(Decimal(f"1e-{places}"), rounding, Context(prec=MAX_PREC))
    return format(value, "f")


@deviation(
    "printing",
    fixed.decimals,
    "Rounds an exact tie away from zero: 0.125 gives 0.13.",
    EXACTLY,
)
def half_up(rules: Rules, value: float, places: int) -> str:
    return _rounded(Decimal(value), places, ROUND_HALF_UP)


def _to_fixed(value: float, places: int) -> str:
    if abs(value) >= 1e21:
        return number_text(value)
    return _rounded(Decimal(value + 0.0), places, ROUND_HALF_UP)


@deviation(
    "printing",
    fixed.decimals,
    "Rounds an exact tie away from zero, and writes an exponent from 1e21 up.",
    EXACTLY,
    "Node's toFixed",
)
def to_fixed(rules: Rules, value: float, places: int) -> str:
    return _to_fixed(value, places)


@deviation(
    "printing",
    fixed.decimals,
    "Rounds the shortest digits, with ties away from zero: 1.005 gives 1.01.",
    EXACTLY,
    "Java's String.format",
)
def shortest_digits_half_up(rules: Rules, value: float, places: int) -> str:
    return _rounded(Decimal(repr(value)), places, ROUND_HALF_UP)


@deviation(
    "printing",
    fixed.decimals,
    "Rounds the shortest digits, with ties to even: 2.675 gives 2.68.",
    EXACTLY,
    "Ruby, Haskell",
)
def shortest_digits_half_even(rules: Rules, value: float, places: int) -> str:
    return _rounded(Decimal(repr(value)), places, ROUND_HALF_EVEN)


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
def scaled_half_up(rules: Rules, value: float, places: int) -> str:
    return fixed.decimals.specified(rules, _rescaled(value, places), places)


@deviation(
    "printing",
    fixed.decimals,
    "Scales by a power of ten, rounds half up, scales back, and prints with toFixed.",
    EXACTLY,
)
def scaled_to_fixed(rules: Rules, value: float, places: int) -> str:
    return _to_fixed(_rescaled(value, places), places)
