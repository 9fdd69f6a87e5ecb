"""Powers, exponentials and logarithms, whose last digit depends on the library."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Any

from conformance.modules.places import widths
from conformance.modules.places.place import (
    SCALARS,
    CallPlace,
    Family,
    Function,
    Spot,
    Way,
    elementwise,
)
from conformance.suite.generic import fdlibm, javascript

MOST_FACTORS = 2000

_NO_PORTABLE = "Libraries differ in the last digit: accept this, or write one out on both sides."
_CALL_POW = "Call pow, or write the same product on both sides."


def _library(name: str, description: str, seen_in: str = "") -> Family:
    known = bool(seen_in)
    return Family(name, "rounding", description, _NO_PORTABLE, seen_in, True, known, faint=known)


FDLIBM_EXP = _library("fdlibm-exp", "Takes exp as fdlibm does.", "Java's StrictMath")
V8_EXP = _library("v8-exp", "Takes exp as V8 does: fdlibm's, but for exp(1).", "Node.js")
FDLIBM_LOG = _library("fdlibm-log", "Takes log as fdlibm does.", "Node.js, Java's StrictMath")
FDLIBM_POW = _library("fdlibm-pow", "Takes powers as fdlibm does.", "Java's StrictMath")
V8_POW = _library("v8-pow", "Takes powers as V8 does.", "Node.js")
PLATFORM_EXP = _library("platform-exp", "Calls the C library's exp.")
PLATFORM_LOG = _library("platform-log", "Calls the C library's log.")
PLATFORM_POW = _library("platform-pow", "Calls the C library's pow.")
MULTIPLIED = Family("multiplied-power", "rounding", "Multiplies a power out.", _CALL_POW)
SQUARED = Family(
    "power-by-squaring", "rounding", "Takes a power by squaring.", _CALL_POW, "Rust's powi"
)
THROUGH_LOG = Family("power-through-log", "rounding", "Takes exp(y·log x).", "Call pow.")
ROOT = Family("square-root", "rounding", "Takes the square root for a power of 0.5.", "Call pow.")
NAIVE_HYPOT = Family(
    "naive-hypot", "rounding", "Takes the root of the sum of the squares.", _NO_PORTABLE
)
V8_HYPOT = _library("v8-hypot", "Takes a length as V8's Math.hypot does.", "Node.js")


def _of_floats(specified: Function, way: Function) -> Function:
    """Where Python gives an exact integer or a complex number, or raises, that stays."""

    def power(x: Any, y: Any) -> Any:
        usual = specified(x, y)
        return way(float(x), float(y), usual) if isinstance(usual, float) else usual

    return elementwise(specified, power)


def _multiplied(x: float, y: float, usual: float) -> float:
    if not y.is_integer() or abs(y) > MOST_FACTORS:
        return usual
    product = math.prod([x] * int(abs(y)), start=1.0)
    return product if y >= 0 else 1 / product


def _by_squaring(x: float, y: float, usual: float) -> float:
    if not y.is_integer():
        return usual
    product, left = 1.0, int(abs(y))
    while left:
        product, x, left = product * x if left & 1 else product, x * x, left >> 1
    return product if y >= 0 else 1 / product


def library_ways(specified: Function) -> Iterator[Way]:
    way = partial(_of_floats, specified)
    yield Way(V8_POW, way(lambda x, y, _: fdlibm.power(x, y, v8=True)))
    yield Way(FDLIBM_POW, way(lambda x, y, _: fdlibm.power(x, y)))
    yield Way(SQUARED, way(_by_squaring))


def power_ways(specified: Function) -> Iterator[Way]:
    way = partial(_of_floats, specified)
    yield from library_ways(specified)
    yield Way(MULTIPLIED, way(_multiplied))
    yield Way(ROOT, way(lambda x, y, usual: math.sqrt(x) if y == 0.5 else usual))
    yield Way(THROUGH_LOG, way(lambda x, y, usual: math.exp(y * math.log(x)) if x > 0 else usual))
    yield Way(PLATFORM_POW, way(lambda x, y, _: math.pow(x, y)))
    yield Way(widths.FLOAT32, widths.in_float32(specified))
    yield from widths.integer_ways(specified)


def exp_ways(real: Function) -> Iterator[Way]:
    yield Way(FDLIBM_EXP, elementwise(real, fdlibm.exp))
    yield Way(V8_EXP, elementwise(real, fdlibm.v8_exp))
    if real is not math.exp:
        yield Way(PLATFORM_EXP, elementwise(real, math.exp))
    yield from root_ways(real)


def log_ways(real: Function) -> Iterator[Way]:
    def log(x: float, base: float | None = None) -> float:
        return fdlibm.log(x) if base is None else fdlibm.log(x) / fdlibm.log(base)

    yield Way(FDLIBM_LOG, elementwise(real, fdlibm.log10 if real.__name__ == "log10" else log))
    if real is not (platform := getattr(math, real.__name__)):
        yield Way(PLATFORM_LOG, elementwise(real, platform))
    yield from root_ways(real)


def hypot_ways(real: Function) -> Iterator[Way]:
    def naive(*sides: float) -> float:
        total = 0.0
        for side in sides:
            total += side * side
        return math.sqrt(total)

    yield Way(V8_HYPOT, elementwise(real, javascript.hypot))
    yield Way(NAIVE_HYPOT, elementwise(real, naive))
    yield from root_ways(real)


class Distance(CallPlace):
    """`math.dist`, which is `math.hypot` of the differences."""

    def __init__(self, spot: Spot, real: Function) -> None:
        super().__init__(spot, real, hypot_ways(math.hypot), math.hypot)

    def called(self, *args: Any, **options: Any) -> Any:
        points = not options and len(args) == 2 and all(isinstance(p, tuple | list) for p in args)
        if points and len(args[0]) == len(args[1]) and SCALARS.issuperset(map(type, chain(*args))):
            return self.take(*[float(a) - float(b) for a, b in zip(*args, strict=True)])
        return self.real(*args, **options)


def root_ways(real: Function) -> Iterator[Way]:
    yield Way(widths.FLOAT32, widths.in_float32(real))
