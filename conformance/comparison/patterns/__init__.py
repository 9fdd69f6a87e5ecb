"""Patterns in the differences between two values, which need no reference to be seen.

A pattern is named only if it holds for every value under its path, those that agree too, and rests
on too much to be chance. Each test stops at the first value that doesn't fit.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from conformance.comparison.patterns import lists, precision, scaling
from conformance.comparison.patterns.evidence import ENOUGH, Fit, is_rounding
from conformance.comparison.patterns.sides import Sides
from conformance.comparison.tolerance import Tolerance
from conformance.comparison.verdict import Comparison
from conformance.comparison.walk import Difference
from conformance.values import Json, Path, format_path
from conformance.values.numbers import is_finite
from conformance.values.paths import ANY_INDEX, ANY_KEY
from conformance.values.pattern import Pattern
from conformance.values.wildcards import covers, series

_SAMPLE = 200
_MOST_SERIES = 50
_OF_NUMBERS = (
    precision.printed,
    precision.float32,
    scaling.negated,
    scaling.offset,
    scaling.factor,
    scaling.negated_lines,
)


def patterns(
    expected: Json, actual: Json, found: Comparison, tolerance: Tolerance, fields: Sequence[Path]
) -> tuple[Pattern, ...]:
    """The widest patterns in the mismatches that were `found`. None overlaps another."""
    sides = Sides(expected, actual, tolerance, found)
    named: dict[Path, Pattern] = {}
    tried: set[Path] = set()

    def is_free(scope: Path) -> bool:
        is_compared = not fields or any(covers(field, scope) for field in fields)
        return is_compared and not any(covers(scope, other) for other in named)

    for clue in islice(_clues(found.kept), _MOST_SERIES):
        if any(covers(scope, clue[0]) for scope in named):
            continue
        for scope, fit in _fits(sides, clue, tried):
            if fit and fit.bits >= ENOUGH and is_free(scope):
                path = format_path(_container(scope))
                named[scope] = fit.pattern._replace(path=path, values=sides.count(scope))
                break
    return tuple(named.values())


def _clues(kept: Sequence[Difference]) -> Iterator[Difference]:
    """A difference of each series, and one that is more than rounding if there is any."""
    clues: dict[Path, Difference] = {}
    for each in (*kept[:_SAMPLE], *kept[:: len(kept) // _SAMPLE + 1]):
        known = clues.setdefault(key := series(each[0]), each)
        if is_rounding(*known[1:]) and not is_rounding(*each[1:]):
            clues[key] = each
    return iter(clues.values())


def _fits(sides: Sides, clue: Difference, tried: set[Path]) -> Iterator[tuple[Path, Fit | None]]:
    """Each scope around a clue, the widest first, with each pattern's fit there."""
    path, wanted, got = clue
    own = series(path)
    if is_finite(wanted) and is_finite(got):
        row = (*own[:-1], ANY_INDEX if own[-1] is ANY_INDEX else ANY_KEY) if own else ()
        for scope in dict.fromkeys(((), row, own)):
            if scope not in tried:
                tried.add(scope)
                yield from ((scope, test(sides, scope, wanted, got)) for test in _OF_NUMBERS)
    if not is_rounding(wanted, got):
        yield from lists.fits(sides, clue)


def _container(scope: Path) -> Path:
    """`scores[*].*` is all of `scores`."""
    return (
        _container(scope[:-1])
        if scope and (scope[-1] is ANY_INDEX or scope[-1] is ANY_KEY)
        else scope
    )
