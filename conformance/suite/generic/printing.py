"""Printing, the last step of every operation, and ways to lose a right value in it."""

from collections.abc import Callable
from functools import partial

import numpy as np

from conformance.suite.deviation import Deviation
from conformance.suite.steps import Step
from conformance.values import Json

ROUND_TRIP = "Print doubles with their shortest round-trip digits, or with 17 significant ones."
SAFE_IN_ANY_FORMAT = 10**6


@Step
def print_numbers(output: Json) -> Json:
    """The output as it reads back once printed: unchanged."""
    return output


@Step
def print_non_finite(output: Json) -> Json:
    return output


def printed(output: Json) -> Json:
    return print_non_finite(print_numbers(output))


@Step
def formats_integers() -> bool:
    """Whether a port that prints too few digits does so for integers as well."""
    return False


def reprinted(read_back: Callable[[float], Json], output: Json, *, integers: bool = False) -> Json:
    kept = (str,) if integers else (int, str)

    def visit(value: Json) -> Json:
        if isinstance(value, float):
            return read_back(value)
        if isinstance(value, list):
            return [item if type(item) in kept else visit(item) for item in value]
        if isinstance(value, dict):
            return {key: visit(item) for key, item in value.items()}
        if integers and type(value) is int and abs(value) > SAFE_IN_ANY_FORMAT:
            return int(read_back(float(value)))
        return value

    return visit(output)


def _printing(name: str, how: str, read_back: Callable[[float], float], seen_in: str) -> Deviation:
    def lossy(output: Json) -> Json:
        return reprinted(read_back, output, integers=formats_integers())

    description = f"Prints numbers {how}."
    return Deviation(name, "printing", description, ROUND_TRIP, {print_numbers: lossy}, seen_in)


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
    Deviation(
        "integers-printed-alike",
        "printing",
        "Prints integers in the same format as other numbers, so that long ones lose digits.",
        "Print an integer with all its digits.",
        {formats_integers: lambda: True},
        shows_with="print-14-digits",
    ),
)
