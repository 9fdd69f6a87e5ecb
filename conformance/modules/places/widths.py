"""Numbers of another width than Python's: float32, and integers of 32, 53 or 64 bits."""

from collections.abc import Iterator
from ctypes import c_float
from functools import partial
from typing import Any

from conformance.modules.places.place import Double, Family, Function, Way, elementwise

_WIDER = "Use integers of any size there, such as BigInt."

FLOAT32 = Family(
    "float32", "logic", "Computes in float32.", "Use doubles throughout.", everywhere=True
)
INT32 = Family("int32", "logic", "Wraps integers at 32 bits.", _WIDER, "Java's int", True)
INT64 = Family("int64", "logic", "Wraps integers at 64 bits.", _WIDER, "Java's long", True)
INT53 = Family(
    "int53",
    "logic",
    "Rounds integers to a double's 53 bits.",
    _WIDER,
    "JavaScript",
    True,
    faint=True,
)
UINT32 = Family("uint32", "logic", "Wraps integers at 32 bits, without a sign.", _WIDER)


def single(value: Any) -> Any:
    return c_float(value).value if isinstance(value, float) else value


def wrapped(bits: int, value: int) -> int:
    half = 1 << (bits - 1)
    return (value + half) % (2 * half) - half


def as_double(value: int) -> int:
    return value if abs(value) <= 1 << 53 else Double(float(value))


INTEGERS: dict[Family, Function] = {
    INT32: partial(wrapped, 32),
    INT53: as_double,
    INT64: partial(wrapped, 64),
}


def in_float32(function: Function) -> Function:
    return elementwise(function, lambda *args: single(function(*map(single, args))))


def in_integers(narrow: Function, function: Function) -> Function:
    def narrowed(*args: Any) -> Any:
        if not all(isinstance(each, int) for each in args):
            return function(*args)
        result = function(*map(narrow, args))
        return narrow(result) if type(result) is int else result

    return elementwise(function, narrowed)


def integer_ways(function: Function) -> Iterator[Way]:
    for family, narrow in INTEGERS.items():
        yield Way(family, in_integers(narrow, function))
