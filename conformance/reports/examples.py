"""Which cases make the best examples, and what a report calls them."""

import re
import zlib
from collections.abc import Iterable

from conformance.fixtures.case import Case
from conformance.reports.distances import Gap, gap
from conformance.reports.text import inline
from conformance.reports.values import spell
from conformance.result import CaseResult

_SMALL = 400
"""The characters of an input that can still be worked by hand."""
_SHORT_NAME = 16
_FOUND = re.compile(r"Tells [\w@.:+-]+ from (the specification|[\w@.:+-]+)(\.|, in a port .*)")
"""The reason given for a case that a search found. Fixtures mark such a case in no other way."""


def title(case: Case) -> str:
    """The id, unless it lists the deviations that a found case tells apart, like a diagnosis."""
    op, _, name = case.id.partition("/")
    if len(name) > _SHORT_NAME and _FOUND.fullmatch(case.why):
        return f"{inline(op)} (found case {zlib.crc32(case.id.encode(errors='replace')) >> 16:04x})"
    return inline(case.id)


def most_telling_first(results: Iterable[CaseResult]) -> tuple[CaseResult, ...]:
    """Small and hand-named cases, and of those a wrong shape before a last digit."""
    return tuple(sorted(results, key=_dullness))


def _dullness(result: CaseResult) -> tuple[bool, bool, int]:
    large = len(spell(dict(result.case.input), _SMALL)) >= _SMALL
    widest = max(map(gap, result.mismatches), default=Gap.AMOUNT)
    return large, bool(_FOUND.fullmatch(result.case.why)), -widest
