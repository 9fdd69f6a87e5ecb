"""Ways to lose a right value while printing it."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from reference.arithmetic.arrays import Json
from reference.deviations.deviation import Deviation, deviation
from reference.operation import print_non_finite, print_numbers
from reference.rules import Rules

ROUND_TRIP = "Print doubles with their shortest round-trip digits, or with 17 significant ones."


def _reprinted(read_back: Callable[[float], Json], rules: Rules, output: Json) -> Json:
    def visit(value: Json) -> Json:
        if isinstance(value, float):
            return read_back(value)
        if isinstance(value, list):
            return [item if type(item) in (int, str) else visit(item) for item in value]
        if isinstance(value, dict):
            return {key: visit(item) for key, item in value.items()}
        return value

    return visit(output)


def _printing(name: str, how: str, read_back: Callable[[float], float], seen_in: str) -> Deviation:
    replaces = partial(_reprinted, read_back)
    description = f"Prints numbers {how}."
    return Deviation(name, "printing", description, ROUND_TRIP, {print_numbers: replaces}, seen_in)


def _formatted(form: str, value: float) -> float:
    return float(format(value, form))


DEVIATIONS = (
    *(
        _printing(
            f"print-{n}-digits", f"with {n} significant digits", partial(_formatted, f".{n}g"), seen
        )
        for n, seen in ((16, ""), (15, ""), (14, "PHP's string cast"), (6, "%g, C++ streams"))
    ),
    *(
        _printing(f"print-{n}-decimals", f"with {n} decimals", partial(_formatted, f".{n}f"), "")
        for n in (15, 12, 10, 8, 6, 4, 2)
    ),
    _printing("print-float32", "as float32", lambda value: float(str(np.float32(value))), ""),
    _printing(
        "print-through-float32",
        "in full, after rounding them to float32",
        lambda value: float(np.float32(value)),
        "",
    ),
)


@deviation(
    "printing",
    print_non_finite,
    "Prints NaN and infinity as null.",
    "No answer should hold either: mend the step that gives one.",
    "Node, Haskell",
    shows_with="nan-for-zero-over-zero",
)
def nan_as_null(rules: Rules, output: Json) -> Json:
    return _reprinted(lambda value: value if math.isfinite(value) else None, rules, output)
