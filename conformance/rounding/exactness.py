"""Whether a floating-point operation rounded. Each test takes two floats, or two arrays."""

import math
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

SMALLEST_NORMAL = sys.float_info.min
_LIFT = 2.0**200
_SIGNIFICAND = 2**53
_SHORT = 2**26


def _odd_part(x: Any) -> Any:
    """The significand without its trailing zeros, which is 0 for 0. Of no use unless finite."""
    if isinstance(x, float):
        whole = int(abs(math.frexp(x)[0]) * _SIGNIFICAND) if math.isfinite(x) else 0
        return whole and whole // (whole & -whole)
    digits = (x.view(np.int64) & (_SIGNIFICAND // 2 - 1)) | _SIGNIFICAND // 2
    return digits / (digits & -digits)


def is_long(x: Any) -> Any:
    """Whether it has more than half of a double's digits, as next to every rounded value has."""
    return _odd_part(x) > _SHORT


def sum_rounded(a: Any, b: Any, total: Any) -> Any:
    # Taking away the larger term is always exact (Dekker's Fast2Sum).
    return (total - a != b) | (total - b != a)


def _difference_rounded(a: Any, b: Any, difference: Any) -> Any:
    return (a - difference != b) | (difference + b != a)


def _product_rounded(a: Any, b: Any, product: Any) -> Any:
    return _odd_part(a) * _odd_part(b) >= _SIGNIFICAND


def _quotient_rounded(a: Any, b: Any, quotient: Any) -> Any:
    return (quotient * b != a) | _product_rounded(quotient, b, a)


def underflowed(operator: Callable[[Any, Any], Any], a: Any, b: Any, result: Any) -> Any:
    """Whether a product or a quotient lost digits for being so near 0."""
    return (abs(result) < SMALLEST_NORMAL) & (operator(a * _LIFT, b) != result * _LIFT) & (b != 0)


ROUNDED: dict[str, Callable[[Any, Any, Any], Any]] = {
    "add": sum_rounded,
    "sub": _difference_rounded,
    "mul": _product_rounded,
    "truediv": _quotient_rounded,
}
"""By the operator's name. Each takes the operands and the result. Underflow doesn't count."""
