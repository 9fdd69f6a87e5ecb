"""The operators that languages define otherwise: //, %, those on bits, and comparisons."""

import ast
import math
import operator
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from conformance.modules.places import powers, widths
from conformance.modules.places.place import Family, Function, SourcePlace, Spot, Way, elementwise

_FLOOR = "Round the quotient down, as Math.floor(a / b) and floorDiv do."
TRUNCATED_DIVISION = Family(
    "truncated-division", "logic", "Rounds a quotient towards 0.", _FLOOR, "C, Java, Rust", True
)
UNROUNDED_DIVISION = Family("unrounded-division", "logic", "Keeps a quotient's fraction.", _FLOOR)
FLOORED_QUOTIENT = Family(
    "floored-quotient",
    "logic",
    "Floors the rounded quotient, so that 1 // 0.1 is 10 and not 9.",
    "Take the remainder off before dividing.",
    "Math.floor(a / b)",
)
TRUNCATED_REMAINDER = Family(
    "truncated-remainder",
    "logic",
    "Gives a remainder the sign of the dividend.",
    "Add the divisor to a remainder whose sign is not the divisor's.",
    "JavaScript, C, Java, Rust",
    everywhere=True,
)
EUCLIDEAN_REMAINDER = Family(
    "euclidean-remainder",
    "logic",
    "Never gives a negative remainder.",
    "Give a remainder the sign of the divisor.",
    "Rust's rem_euclid",
)
TWICE_REMAINDER = Family(
    "remainder-twice",
    "rounding",
    "Takes ((a % b) + b) % b, which rounds a remainder that was right.",
    "Add the divisor only to a remainder whose sign is not the divisor's.",
    "JavaScript",
)
FLOORED_REMAINDER = Family(
    "remainder-by-floor",
    "rounding",
    "Takes a - b·floor(a / b).",
    "Take the exact remainder, and add the divisor if its sign is not the divisor's.",
)
OR_EQUAL = Family("or-equal", "logic", "Lets equal values pass.", "Compare strictly.", rare=True)
STRICT = Family(
    "strict-comparison", "logic", "Lets equal values fail.", "Let equal values pass.", rare=True
)


def _truncated_remainder(a: Any, b: Any) -> Any:
    size = abs(a) % abs(b)
    return -size if a < 0 else size


def _truncated_quotient(a: Any, b: Any) -> Any:
    size = abs(a) // abs(b)
    return -size if (a < 0) != (b < 0) else size


def _floored_quotient(a: Any, b: Any) -> Any:
    return type(a // b)(math.floor(a / b))


def _quotient_ways() -> Iterator[Way]:
    way = partial(elementwise, operator.floordiv)
    yield Way(TRUNCATED_DIVISION, way(_truncated_quotient))
    yield Way(FLOORED_QUOTIENT, way(_floored_quotient))
    yield Way(UNROUNDED_DIVISION, way(lambda a, b: a / b if a % b else a // b))
    yield from widths.integer_ways(operator.floordiv)


def _remainder_ways() -> Iterator[Way]:
    way, fmod = partial(elementwise, operator.mod), _truncated_remainder
    yield Way(TRUNCATED_REMAINDER, way(fmod))
    yield Way(EUCLIDEAN_REMAINDER, way(lambda a, b: a % abs(b)))
    yield Way(TWICE_REMAINDER, way(lambda a, b: fmod(fmod(a, b) + b, b)))
    yield Way(FLOORED_REMAINDER, way(lambda a, b: a - b * _floored_quotient(a, b)))
    yield from widths.integer_ways(operator.mod)


def divmod_ways(_: Function) -> Iterator[Way]:
    yield Way(TRUNCATED_DIVISION, lambda a, b: (_truncated_quotient(a, b), a % b))
    yield Way(TRUNCATED_REMAINDER, lambda a, b: (a // b, _truncated_remainder(a, b)))
    yield Way(
        TRUNCATED_DIVISION,
        lambda a, b: (_truncated_quotient(a, b), _truncated_remainder(a, b)),
        "Rounds a quotient towards 0, and gives the remainder the sign of the dividend.",
    )


def _bit_ways(function: Function) -> Iterator[Way]:
    yield Way(widths.INT32, widths.in_integers(widths.INTEGERS[widths.INT32], function))
    yield Way(widths.UINT32, widths.in_integers(lambda value: value % (1 << 32), function))
    yield Way(widths.INT64, widths.in_integers(widths.INTEGERS[widths.INT64], function))


def _comparison_ways(
    specified: Function, family: Family, other: Function, sign: str
) -> Iterator[Way]:
    yield Way(family, other, f"Compares with {sign}.")
    yield Way(widths.FLOAT32, widths.in_float32(specified))


Maker = Callable[[Spot], SourcePlace]


def _place(function: Function, ways: Callable[[Function], Iterator[Way]]) -> Maker:
    return lambda spot: SourcePlace(spot, function.__name__.strip("_"), function, ways(function))


class Comparison(SourcePlace):
    """Cases are sought on both sides of each one."""


def _comparison(function: Function, family: Family, other: Function, sign: str) -> Maker:
    return lambda spot: Comparison(
        spot, "compare", function, _comparison_ways(function, family, other, sign)
    )


OPERATORS: dict[type[ast.AST], Maker] = {
    ast.Pow: _place(operator.pow, powers.power_ways),
    ast.FloorDiv: _place(operator.floordiv, lambda _: _quotient_ways()),
    ast.Mod: _place(operator.mod, lambda _: _remainder_ways()),
    ast.LShift: _place(operator.lshift, _bit_ways),
    ast.RShift: _place(operator.rshift, _bit_ways),
    ast.BitAnd: _place(operator.and_, _bit_ways),
    ast.BitOr: _place(operator.or_, _bit_ways),
    ast.BitXor: _place(operator.xor, _bit_ways),
    ast.Lt: _comparison(operator.lt, OR_EQUAL, operator.le, "<= for <"),
    ast.Gt: _comparison(operator.gt, OR_EQUAL, operator.ge, ">= for >"),
    ast.LtE: _comparison(operator.le, STRICT, operator.lt, "< for <="),
    ast.GtE: _comparison(operator.ge, STRICT, operator.gt, "> for >="),
}


def augmented(place: SourcePlace, target: Any, value: Any) -> Any:
    """For `x %= ...`, which changes an array or a set in place."""
    if isinstance(target, int | float):
        return place.call(target, value)
    return getattr(operator, f"i{place.specified.__name__.strip('_')}")(target, value)
