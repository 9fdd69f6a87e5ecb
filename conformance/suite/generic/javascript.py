"""What JavaScript does, and with it the languages that run on it."""

import math

import numpy as np


def number_text(value: float) -> str:
    """As `String(value)`."""
    if math.isinf(value):
        return "Infinity" if value > 0 else "-Infinity"
    if value == 0 or 1e-6 <= abs(value) < 1e21:
        return np.format_float_positional(value + 0.0, trim="-")
    return np.format_float_scientific(value, trim="-", exp_digits=1)


def key_rank(label: object) -> int:
    """An object lists keys that are array indices first, rising. The others tie, after them."""
    text = str(label)
    is_index = text.isascii() and text.isdigit() and len(text) < 11 and str(int(text)) == text
    return min(int(text), 1 << 32) if is_index else 1 << 32


def hypot(*sides: float) -> float:
    """As V8's `Math.hypot`: the squares are scaled by the longest side, and added as Kahan does."""
    longest = max(map(abs, sides), default=0.0)
    if not 0 < longest < math.inf:
        return math.hypot(*sides)
    total = lost = 0.0
    for side in sides:
        term = (side / longest) * (side / longest) - lost
        total, lost = total + term, (total + term - total) - term
    return math.sqrt(total) * longest


def math_round(value: float) -> float:
    """To a whole number, with ties upward."""
    if not math.isfinite(value):
        return value
    return math.floor(value) + float(value - math.floor(value) >= 0.5)
