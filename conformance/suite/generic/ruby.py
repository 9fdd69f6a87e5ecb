"""How Ruby writes a double, and its two ways to round one, which take a near tie for a tie."""

import math
from decimal import Decimal

import numpy as np

from conformance.suite.generic import javascript

MOST_DIGITS = 14
"""With more than these, Ruby goes by the exact value."""
EXACT_POWERS = 15


def number_text(value: float) -> str:
    """As `value.to_s`."""
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else javascript.number_text(value)
    if 0 < abs(value) < 1e-4 or (abs(value) >= 1e15 and value.is_integer()):
        return np.format_float_scientific(value, trim="0")
    return repr(value)


def rounded(value: float, digits: int) -> float:
    """As `value.round(digits)`."""
    bits = math.frexp(value)[1]
    if bits > 0 and digits >= 17 - bits // 4:  # It has no such digit.
        return value
    scale, size = 10.0**digits, abs(value)
    whole = javascript.math_round(size * scale)
    whole += digits != 0 and (whole + 0.5) / scale <= size
    return math.copysign(whole / scale, value)


def formatted(value: float, digits: int) -> Decimal:
    """What `format` writes with so many decimals, once it is rounded to them with ties to even.

    Ruby takes the digits off a double one by one, and knows how far that may have led it astray.
    A rest that is no further from a half is a tie.
    """
    exact = Decimal(value)
    power = exact.adjusted()
    count = power + 1 + digits
    if not 0 < count <= MOST_DIGITS or power < -EXACT_POWERS:
        return exact
    rest = abs(value) / 10.0**power if power > 0 else abs(value) * 10.0**-power
    doubt = (2 * rest + 7) * 2.0**-52 * 10.0 ** (count - 1)
    for _ in range(count - 1):
        rest = rest % 1 * 10
    is_tie = 0.5 - doubt <= rest % 1 <= 0.5 + doubt
    return Decimal(f"{value:.{digits + 1}f}") if is_tie else exact
