"""Sentences on what a comparison saw besides its mismatches: patterns, tolerated values, NaNs."""

from collections.abc import Iterator, Sequence

from conformance.reports.distances import Gap, distance, gap
from conformance.reports.examples import title
from conformance.reports.text import inline
from conformance.reports.wording import counted, listed, place
from conformance.result import CaseResult, Mismatch
from conformance.values.pattern import Pattern, PatternKind

_MOST_PATTERNS = 8


def observations(cases: Sequence[CaseResult]) -> Iterator[str]:
    named = len(cases) > 1
    patterns = [(result, pattern) for result in cases for pattern in result.patterns]
    for result, pattern in patterns[:_MOST_PATTERNS]:
        where = " of ".join(filter(None, (pattern.path, title(result.case) * named)))
        share = f"{pattern.values:,} of the {result.differing:,} mismatches"
        if pattern.values == result.differing:
            share = "every mismatch" + " in that file" * named
        yield f"Pattern{f' in {inline(where)}' * bool(where)}: {_rule(pattern)} ({share})."
    if patterns[_MOST_PATTERNS:]:
        yield f"--json lists {counted(len(patterns) - _MOST_PATTERNS, 'more pattern')}."
    yield from _tolerated(cases, named)
    if nans := sum(result.nans for result in cases):
        yield f"{counted(nans, 'value is', 'values are')} NaN on both sides, which agrees."


def _tolerated(cases: Sequence[CaseResult], named: bool) -> Iterator[str]:
    def told(name: str, mismatch: Mismatch) -> str:
        return f"{place(mismatch)}{f' of {inline(name)}' * named}: {distance(mismatch)}"

    found = [(title(result.case), result.tolerated) for result in cases if result.tolerated]
    if not found:
        return
    values = sum(each.values for _, each in found)
    worst = max(((name, each.worst) for name, each in found), key=lambda one: one[1].ulps or 0)
    widest = max(((name, each.widest) for name, each in found), key=lambda one: _width(one[1]))
    which = ". The worst is" if values > 1 else ","
    yield f"{counted(values, 'value is', 'values are')} within tolerance{which} {told(*worst)}."
    # Beside zero a tiny gap is very many ULP, and would hide a wide one elsewhere.
    if gap(worst[1]) is not Gap.DIGITS and _width(widest[1]) > _width(worst[1]):
        yield f"The widest gap within tolerance is at {told(*widest)}."


def _width(mismatch: Mismatch) -> float:
    width: float = abs(mismatch.actual - mismatch.expected)
    return width


def _rule(pattern: Pattern) -> str:
    number, parts = int(pattern.number or 0), listed(pattern.parts)
    roughly = ", but for rounding" * (not pattern.exact)
    other = "expected" if pattern.side == "actual" else "actual"
    rounded = f"the {pattern.side} numbers are the {other} ones"
    match pattern.kind:
        case PatternKind.PLACES:
            return f"{rounded} printed to {counted(number, 'decimal place')}"
        case PatternKind.DIGITS:
            return f"{rounded} printed to {counted(number, 'significant digit')}"
        case PatternKind.FLOAT32 if pattern.exact:
            return f"{rounded} rounded to float32"
        case PatternKind.FLOAT32:
            return f"the {pattern.side} numbers are all float32, and near the {other} ones"
        case PatternKind.NEGATED:
            return f"the numbers are negated{roughly}"
        case PatternKind.NEGATED_ROWS | PatternKind.NEGATED_COLUMNS:
            line = "row" if pattern.kind is PatternKind.NEGATED_ROWS else "column"
            which = f"{line} {parts} is" if len(pattern.parts) == 1 else f"{line}s {parts} are"
            return f"{which} negated{roughly}, as a principal component may be"
        case PatternKind.FACTOR:
            formula = f", which is {parts}" * bool(parts)
            return f"the actual numbers are {pattern.number:.10g} times the expected ones{formula}"
        case PatternKind.OFFSET:
            return f"every integer is 1 too {'high' if number > 0 else 'low'}"
        case PatternKind.SHIFTED:
            return f"the items are shifted, one place {'later' if number > 0 else 'earlier'}"
        case PatternKind.RELABELLED:
            return f"the same groups, relabelled{f': {parts}' * bool(parts)}"
        case PatternKind.REORDERED:
            return "the same items, reordered"
        case PatternKind.TRANSPOSED:
            return "the rows and columns are transposed"
