"""Styles of number for a function of which only the hints and the constants are known."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from conformance.suite.draw import Draw
from conformance.suite.schemas import Schema

LARGEST = 2**53 - 1
"""Any language reads an integer up to this one exactly."""


def floats(
    draw: Draw, constants: Sequence[float], signed: bool, plain: bool
) -> Callable[[], float]:
    """`plain` numbers are exact in binary, so that what is computed from them can be a tie."""

    def at_a_constant() -> float:
        value = float(draw.choice(constants))
        beside = math.nextafter(value, draw.choice((math.inf, -math.inf))) if value else -0.001
        return draw.choice((value, value, beside, value * draw.decimal(50, 150, -2)))

    exact: list[Callable[[], float]] = [
        lambda: draw.decimal(0, 3, 0),
        lambda: draw.decimal(1, 12, 0),
        lambda: draw.integer(0, 20) / 2,
        lambda: draw.integer(0, 8) / 8,
        lambda: draw.integer(1, 800) / 8,
        lambda: draw.integer(1, 99) / 32,
    ]
    rounded: list[Callable[[], float]] = [
        lambda: draw.decimal(1, 9, -1),
        lambda: draw.decimal(1, 200, -3),
        lambda: draw.decimal(1, 999, -1),
        lambda: draw.decimal(1, 99999, -2),
        lambda: float(f"{draw.integer(0, 999)}5e-3"),
        lambda: abs(draw.double()),
        lambda: draw.decimal(1, 999, draw.integer(-4, 3)),
    ]
    own = [at_a_constant] * 2 if constants else []
    style = draw.choice([*exact, *own] if plain else [*exact[:2], *rounded, *own])
    return lambda: (-style() if signed and draw.chance(40) else style()) + 0.0


def integers(
    draw: Draw, constants: Sequence[float], signed: bool, large: bool
) -> Callable[[], int]:
    whole = [int(each) for each in constants if abs(each) <= (LARGEST - 1 if large else 1000)]
    styles: list[Callable[[], int]] = [
        lambda: draw.integer(0, 3),
        lambda: draw.integer(1, 6),
        lambda: draw.integer(1, 12),
        lambda: draw.integer(0, 40),
    ]
    if large:
        styles = [
            lambda: draw.integer(100, 99_999),
            lambda: draw.integer(2**20, 2**31 - 1),
            lambda: draw.integer(2**20, 2 ** draw.integer(21, 53) - 1),
            lambda: draw.integer(2**50, LARGEST),
        ]
    if whole:
        styles.append(lambda: draw.choice(whole) + draw.integer(-1, 1))
    style = draw.choice(styles)
    return lambda: -style() if signed and draw.chance(40) else style()


def within(draw: Draw, schema: Schema, value: Any) -> Any:
    """The value, or if the schema's bounds exclude it, another of its type."""
    whole = type(value) is int
    low = schema.get("minimum", schema.get("exclusiveMinimum", -math.inf))
    high = schema.get("maximum", schema.get("exclusiveMaximum", math.inf))
    if not low <= value <= high or (math.isfinite(high - low) and draw.chance(30)):
        if math.isinf(high - low):
            value = low + abs(value) if value < low else high - abs(value)
        else:
            share = draw.choice((draw.integer(0, 8) / 8, draw.decimal(0, 1000, -3)))
            value = min(high, low + (high - low) * share)
    if step := schema.get("multipleOf"):
        value = value // step * step
    inward = 1 if whole else min(high - low, 1) / 8
    value += inward * (value == schema.get("exclusiveMinimum"))
    value -= inward * (value == schema.get("exclusiveMaximum"))
    return int(value) if whole else float(value)
