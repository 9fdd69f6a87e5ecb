"""An explanation as lines of fixed-width text."""

import textwrap
from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import takewhile

from conformance.reports.causes import Account
from conformance.reports.leftovers import UNEXPLAINED, Sentence
from conformance.reports.lines import Line
from conformance.reports.tables import Row, Table
from conformance.reports.text import columns

_NAME = 32
_COUNT = len("  cases")
_TO_FIX = ("logic", "printing")


class Depth(IntEnum):
    """How much is said of each cause."""

    ONE_LINE = 1
    WHOLE_DESCRIPTION = 2
    EVERY_FIX = 3


def account_lines(account: Account, depth: Depth = Depth.EVERY_FIX, width: int = 100) -> list[Line]:
    """A cause that can't be kept has its fix at any depth."""
    lines = [Line(account.headline, tone="strong")] * bool(account.headline)
    names = [columns(row.name) for table in account.tables for row in table.rows]
    margin = 2 + max((size for size in names if size <= _NAME), default=_NAME // 2) + 2
    for table in account.tables:
        label = "cases" if table is account.tables[0] else ""
        lines.append(Line(_spread(table.heading, label, width), tone="strong"))
        for row in table.rows:
            lines += _row_lines(row, table, depth, margin, width)
    lines += [Line(remark, 2, "faint", prose=True) for remark in account.remarks]
    return lines + sentence_lines(account.findings)


def brief_lines(account: Account) -> list[Line]:
    """Only the names of the causes, and of each finding the number of its cases."""
    lines = [Line(account.headline, tone="strong")]
    if account.state not in ("confirmed", "suggested"):
        for table in account.tables:
            names = ", ".join(row.name for row in table.rows)
            lines.append(Line(f"{table.heading}: {names}", prose=True))
    counts = [f"{each.label}: {len(each.cases):,}." for each in account.findings if each.label]
    lines.append(Line(" ".join(counts), prose=True))
    # What follows a count, such as where to start, is for the port's own report.
    others = takewhile(lambda each: each.label != UNEXPLAINED, account.findings)
    return lines + sentence_lines(each for each in (*others, *account.advice) if not each.label)


def sentence_lines(sentences: Iterable[Sentence]) -> list[Line]:
    return [
        Line(f"{each.labelled} {each.command}".rstrip(), prose=not each.command)
        for each in sentences
    ]


def _row_lines(row: Row, table: Table, depth: Depth, margin: int, width: int) -> Iterator[Line]:
    room = max(width - margin - _COUNT, 20)
    most = 1 if depth is Depth.ONE_LINE else None
    said = textwrap.wrap(
        row.description, room, break_on_hyphens=False, max_lines=most, placeholder="..."
    )
    first = f"  {row.name}"
    if said and columns(first) + 2 <= margin:
        first += " " * (margin - columns(first)) + said.pop(0)
    yield Line(_spread(first, f"{len(row.cases):,}", width))
    yield from (Line(text, margin) for text in said)
    if row.fix and (depth is Depth.EVERY_FIX or table.kind in _TO_FIX):
        yield Line(f"Fix: {row.fix}", margin, prose=True)


def _spread(left: str, right: str, width: int) -> str:
    return left + " " * max(width - columns(left) - len(right), 2) + right
