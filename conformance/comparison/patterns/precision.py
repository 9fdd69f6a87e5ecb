"""Patterns in which one side has lost digits: it was printed short, or held in a float32."""

import math
import struct
from collections.abc import Callable, Iterator
from decimal import Decimal

from conformance.comparison.patterns.evidence import DIGIT, Fit, Witnesses, digits, is_rounding
from conformance.comparison.patterns.sides import Sides
from conformance.values import Path
from conformance.values.pattern import Pattern, PatternKind

_LARGEST_FLOAT32 = 3.4028234e38
_FLOAT32_ERROR = 1e-4
"""How far, relatively, a computation in float32 may be off and still be called that."""


def printed(sides: Sides, scope: Path, wanted: float, got: float) -> Fit | None:
    side, long, short = "actual", float(wanted), float(got)
    if digits(short) > digits(long):
        side, long, short = "expected", short, long
    rules: list[tuple[PatternKind, Callable[[float, float, int], bool], int]] = [
        *((PatternKind.PLACES, _has_places, n) for n in range(21)),
        *((PatternKind.DIGITS, _has_digits, n) for n in range(max(1, digits(short)), 17)),
    ]
    rules = [rule for rule in rules if rule[1](long, short, rule[2])]
    witnesses = Witnesses()
    for long, short in _floats(sides, scope, side) if rules else ():
        if not (rules := [rule for rule in rules if rule[1](long, short, rule[2])]):
            return None
        if long != short:
            witnesses.note((long, short))
    if not rules:
        return None
    # From 1 to 10, the 15 digits of R and of spreadsheets are also 14 places, which are rare.
    kind, _, number = max(rules, key=lambda rule: rule[::2] == (PatternKind.DIGITS, 15))
    return Fit(Pattern(kind, number, side), math.fsum(_bits_of_printing(*w) for w in witnesses))


def float32(sides: Sides, scope: Path, wanted: float, got: float) -> Fit | None:
    if not math.isclose(wanted, got, rel_tol=_FLOAT32_ERROR) or is_rounding(wanted, got):
        return None
    for exact, holds in (True, _is_its_float32), (False, _is_a_near_float32):
        for side in "actual", "expected":
            witnesses = Witnesses()
            for long, short in _floats(sides, scope, side):
                if not holds(long, short):
                    break
                if not is_rounding(long, short):
                    witnesses.note(short)
            else:
                # Any number of up to six digits is the spelling of a float32.
                bits = sum(DIGIT * max(0, digits(short) - 6) for short in witnesses)
                return Fit(Pattern(PatternKind.FLOAT32, side=side, exact=exact), bits)
    return None


def _floats(sides: Sides, scope: Path, side: str) -> Iterator[tuple[float, float]]:
    """Each number, and what `side` has for it. A count or an id that agrees was never rounded."""
    for _, wanted, got in sides.numbers(scope):
        if type(wanted) is type(got) is int:
            if wanted != got:
                yield math.nan, math.nan
        else:
            yield (float(wanted), float(got)) if side == "actual" else (float(got), float(wanted))


def _has_places(long: float, short: float, places: int) -> bool:
    """A tie may go either way, as it does from language to language."""
    try:
        if round(short, places) != short:
            return False
        if round(long, places) == short:
            return True
    except OverflowError:
        return False
    return abs(Decimal(repr(long)) - Decimal(repr(short))).scaleb(places) == Decimal("0.5")


def _has_digits(long: float, short: float, count: int) -> bool:
    if not math.isclose(long, short, rel_tol=10.0 ** (1 - count)):
        return False
    return _has_places(long, short, count - 1 - Decimal(repr(long)).adjusted())


def _bits_of_printing(long: float, short: float) -> float:
    """It rests on the digits that were kept, and on those that are gone."""
    if is_rounding(long, short) and digits(short) < 12:
        return 0  # 0.3 is what careful arithmetic gives for 0.30000000000000004.
    return max(0, min(DIGIT * digits(short), DIGIT * (digits(long) - digits(short)) - 2))


def _single(number: float) -> float:
    if abs(number) > _LARGEST_FLOAT32:
        return math.nan
    return float(struct.unpack("f", struct.pack("f", number))[0])


def _is_its_float32(long: float, short: float) -> bool:
    """In full, or printed with the few digits that tell it from other float32s."""
    single = _single(long)
    if short == single:
        return True
    count = digits(short)
    return count <= 9 and _single(short) == single and float(f"{single:.{count}g}") == short


def _is_a_near_float32(long: float, short: float) -> bool:
    return _single(short) == short and math.isclose(long, short, rel_tol=_FLOAT32_ERROR)
