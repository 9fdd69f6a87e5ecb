"""Reading the input, the first step of every operation, and parsers that misread its numbers."""

import re
from collections.abc import Callable
from functools import lru_cache

from conformance.suite.deviation import Deviation
from conformance.suite.generic.printing import reprinted
from conformance.suite.steps import Step
from conformance.values import Input, Json

NEAREST = "Read a number as the nearest double, with strtod or a parser that says it does."
PARTS = re.compile(r"(-?)(\d+)\.?(\d*)e?(.*)")


@Step
def read_numbers(fields: Input) -> Input:
    """The input as it is once parsed: unchanged."""
    return fields


def _power(exponent: int) -> float:
    return float(f"1e{exponent}")


def _scaled(value: float, exponent: int) -> float:
    while exponent < -308:
        value, exponent = value / 1e308, exponent + 308
    return value * _power(exponent) if exponent >= 0 else value / _power(-exponent)


def _in_doubles(digits: str) -> float:
    value = 0.0
    for digit in digits:
        value = value * 10 + int(digit)
    return value


def _divides(whole: str, decimals: str, exponent: int) -> float:
    return _scaled(float(whole + decimals), exponent - len(decimals))


def _multiplies(whole: str, decimals: str, exponent: int) -> float:
    return float(whole + decimals) * _power(exponent - len(decimals))


def _gathers_and_divides(whole: str, decimals: str, exponent: int) -> float:
    return _scaled(_in_doubles(whole + decimals), exponent - len(decimals))


def _gathers_and_multiplies(whole: str, decimals: str, exponent: int) -> float:
    return _in_doubles(whole + decimals) * _power(exponent - len(decimals))


def _adds_the_fraction(whole: str, decimals: str, exponent: int) -> float:
    return (_in_doubles(whole) + _in_doubles(decimals) / _power(len(decimals))) * _power(exponent)


def _adds_each_decimal(whole: str, decimals: str, exponent: int) -> float:
    value, weight = _in_doubles(whole), 0.1
    for digit in decimals:
        value, weight = value + int(digit) * weight, weight * 0.1
    return value * _power(exponent)


def _parser(name: str, parse: Callable[[str, str, int], float], how: str) -> Deviation:
    @lru_cache(maxsize=1 << 16)
    def misread(value: float) -> float:
        parts = PARTS.fullmatch(repr(value))  # A request spells it so.
        if parts is None:
            return value
        size = parse(parts[2], parts[3], int(parts[4] or 0))
        return -size if parts[1] else size

    def read(fields: Input) -> Json:
        return reprinted(misread, dict(fields))

    description = f"Its JSON parser {how}, which can be an ULP or more off."
    return Deviation(name, "logic", description, NEAREST, {read_numbers: read})


DEVIATIONS = (
    _parser("parser-divides", _divides, "divides a number's digits by a power of ten"),
    _parser("parser-multiplies", _multiplies, "multiplies a number's digits by a power of 0.1"),
    _parser(
        "parser-gathers-and-divides",
        _gathers_and_divides,
        "gathers the digits in a double, and divides by a power of ten",
    ),
    _parser(
        "parser-gathers-and-multiplies",
        _gathers_and_multiplies,
        "gathers the digits in a double, and multiplies by a power of 0.1",
    ),
    _parser("parser-adds-fraction", _adds_the_fraction, "adds the fraction to the whole part"),
    _parser(
        "parser-adds-decimals", _adds_each_decimal, "adds each decimal times 0.1, 0.01 and so on"
    ),
)
