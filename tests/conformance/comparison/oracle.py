"""The comparison rules written the slow and obvious way, and values that are hard on them."""

import math
import sys
from fractions import Fraction

from conformance.values import Absent

SPELLINGS = {"nan": "nan", "-nan": "nan", "+inf": "inf", "inf": "inf", "infinity": "inf"}
SPELLINGS |= {"-inf": "-inf", "-infinity": "-inf"}
# fmt: off
SCALARS = [
    None, True, False, 0, 1, -1, 2, 0.0, -0.0, 1.0, -1.0, 0.1, 0.3, 0.1 + 0.2, 5e-324, -5e-324,
    2**53, 2**53 + 1, 2.0**53, 2**63, -(2**63) - 1, 2**64, 2**64 + 1, 2.0**64, 10**23, 1e23,
    99999999999999990000000, 10**400, 10**400 + 1, sys.float_info.max, -sys.float_info.max,
    math.inf, -math.inf, math.nan, "", "1", "true", "NaN", "+inf", "-Infinity", "決定木",
    'a"b:[', "\\", "1.5,{",
]
# fmt: on
KEYS = ["a", "b", "c", "", "0", "x.y", 'q":', "__p", "値"]


def any_value(generator, depth=3, scalars=SCALARS):
    kind, size = generator.random(), generator.randrange(5)
    if depth == 0 or kind < 0.25:
        return generator.choice(scalars)
    if kind < 0.4:
        return [generator.choice([generator.random(), 1, 1.0]) for _ in range(size * 5)]
    if kind < 0.7:
        return [any_value(generator, depth - 1, scalars) for _ in range(size)]
    return {key: any_value(generator, depth - 1, scalars) for key in generator.sample(KEYS, size)}


def disturbed(generator, value, chance):
    """A copy with its keys reordered, and here and there a lookalike or another value."""
    if generator.random() < chance:
        return generator.choice(_lookalikes(generator, value))
    if isinstance(value, list):
        return [disturbed(generator, item, chance) for item in value]
    if isinstance(value, dict):
        keys = generator.sample(list(value), len(value))
        return {key: disturbed(generator, value[key], chance) for key in keys}
    return value


def _lookalikes(generator, value):
    found = [any_value(generator, 1)]
    if isinstance(value, list):
        return [*found, value[1:], [*value, 0]]
    if isinstance(value, dict):
        return [*found, dict(list(value.items())[1:]), value | {"new": None}]
    if isinstance(value, int | float) and abs(value) < 1e308:
        step = math.nextafter(value, generator.choice([-math.inf, math.inf]))
        found += [int(value), float(value), bool(value), int(value) + 1, step, step, -value]
    return [*found, str(value)]


def differing(expected, actual, path=()):
    """Every differing place, with both values, in the order in which `expected` is written."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key in [*expected, *(key for key in actual if key not in expected)]:
            sides = expected.get(key, Absent.ABSENT), actual.get(key, Absent.ABSENT)
            yield from differing(*sides, (*path, key))
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index in range(len(expected)):
            yield from differing(expected[index], actual[index], (*path, index))
    elif not _equal(expected, actual):
        yield path, expected, actual


def _equal(expected, actual):
    if isinstance(expected, bool) or isinstance(actual, bool):
        return expected is actual
    if isinstance(expected, int) and isinstance(actual, int):
        return expected == actual
    if isinstance(expected, float) and not math.isfinite(expected):
        spelt = SPELLINGS.get(actual.lower()) if isinstance(actual, str) else repr(actual)
        return spelt == repr(expected)
    if finite(expected) and finite(actual):
        return float(expected) == float(actual)
    if isinstance(expected, str):
        return expected == actual
    return expected is None and actual is None


def finite(value):
    return type(value) in (int, float) and abs(value) <= sys.float_info.max


def ulps(expected, actual):
    if not (finite(expected) and finite(actual)):
        return None
    return max(1, abs(_rank(float(expected)) - _rank(float(actual))))


def _rank(number):
    """How many doubles lie in (0, number], counted by binades instead of read from the bits."""
    if number < 0:
        return -_rank(-number)
    exponent = max(math.frexp(number)[1] - 1, -1022) if number else -1022
    return (exponent + 1022) * 2**52 + int(Fraction(number) / Fraction(2) ** (exponent - 52))
