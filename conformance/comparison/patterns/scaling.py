"""Patterns in which each number is changed alike: negated, multiplied, or counted from 1."""

import math

from conformance.comparison.patterns.evidence import (
    ENOUGH,
    ROUNDING,
    Fit,
    Witnesses,
    information,
    is_rounding,
    total,
)
from conformance.comparison.patterns.sides import Sides
from conformance.values import Path, format_path
from conformance.values.paths import ANY_INDEX, Wildcard
from conformance.values.pattern import Pattern, PatternKind

_SIGN = 2
"""The bits that an opposite sign adds to an equal size."""

_LEAST_FACTOR = 1e-9


def negated(sides: Sides, scope: Path, wanted: float, got: float) -> Fit | None:
    if wanted * got >= 0:
        return None
    sizes, exact = Witnesses(), True
    for path, one, other in sides.numbers(scope):
        if not sides.near(path, -one, other):
            return None
        exact &= -one == other
        sizes.note(abs(one))
    return Fit(Pattern(PatternKind.NEGATED, exact=exact), total(sizes - {0}, _SIGN))


def negated_lines(sides: Sides, scope: Path, wanted: float, got: float) -> Fit | None:
    """Every row of a matrix is the same or negated, or else every column is."""
    is_matrix = len(scope) > 1 and scope[-2] is ANY_INDEX and type(scope[-1]) is Wildcard
    if wanted * got >= 0 or not is_matrix:
        return None
    rows = _negated_lines(sides, scope, PatternKind.NEGATED_ROWS)
    return rows or _negated_lines(sides, scope, PatternKind.NEGATED_COLUMNS)


def _negated_lines(sides: Sides, scope: Path, kind: PatternKind) -> Fit | None:
    depth = len(scope)
    flipped: dict[Path, bool] = {}
    sizes, exact = Witnesses(), True
    for path, one, other in sides.numbers(scope):
        same, opposite = sides.near(path, one, other), sides.near(path, -one, other)
        if not (same or opposite):
            return None
        exact &= abs(one) == abs(other)
        if same and opposite:
            continue
        own = path[depth - 2 if kind is PatternKind.NEGATED_ROWS else depth - 1]
        if flipped.setdefault((*path[: depth - 2], own), opposite) != opposite:
            return None
        if opposite:
            sizes.note(abs(one))
    start = 0 if ANY_INDEX in scope[:-2] else depth - 2
    parts = tuple(format_path(line[start:]) for line, is_flipped in flipped.items() if is_flipped)
    # One number that has lost its sign is no row.
    return Fit(Pattern(kind, parts=parts, exact=exact), total(sizes, _SIGN) * (len(sizes) > 1))


def offset(sides: Sides, scope: Path, wanted: float, got: float) -> Fit | None:
    step = got - wanted
    if abs(step) != 1:
        return None
    seen, count = Witnesses(), 0
    for _, one, other in sides.numbers(scope):
        if other - one != step or one % 1:
            return None
        seen.note(one)
        count += 1
    return Fit(Pattern(PatternKind.OFFSET, int(step)), ENOUGH * (len(seen) > 1 and count > 2))


def factor(sides: Sides, scope: Path, wanted: float, got: float) -> Fit | None:
    ratio = got / wanted if wanted else 0
    if not 0 < abs(ratio) < math.inf or abs(abs(ratio) - 1) < _LEAST_FACTOR:
        return None
    sizes = Witnesses()
    for _, one, other in sides.numbers(scope):
        # The tolerance is no help here: under a wide one, any factor would fit.
        if not is_rounding(one * ratio, other):
            return None
        sizes.note(abs(one))
    bits = sorted(map(information, sizes - {0}))
    # One number fits some factor whatever it is, so it counts only if the factor is a known one.
    formula, cost = _formula(ratio)
    pattern = Pattern(PatternKind.FACTOR, ratio, parts=(formula,) * bool(formula))
    return Fit(pattern, math.fsum(bits) - min([cost, *bits[-1:]]))


def _formula(ratio: float) -> tuple[str, float]:
    """The ratio of a sample's variance or deviation to a population's, and the bits to guess it."""
    for form, value in ("{}", ratio), ("the root of {}", ratio * abs(ratio)):
        if 0.5 < value < 2:
            n = round(max(value, 1) / abs(value - 1))
            exact, name = (n / (n - 1), "n/(n-1)") if value > 1 else ((n - 1) / n, "(n-1)/n")
            # For a larger n, such ratios lie so close together that one is likely to fit.
            if 2 < n < 10**5 and math.isclose(value, exact, rel_tol=ROUNDING / 10):
                return f"{form.format(name)} for n = {n}", 2 * math.log2(n) + 4
    return "", math.inf
