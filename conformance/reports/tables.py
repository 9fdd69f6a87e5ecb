"""An explanation's causes as tables, one for each kind."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from conformance.causes.explanation import Cause, Explanation
from conformance.reports.text import inline, passage
from conformance.reports.wording import listed

POSSIBLE = "possible"
_HEADINGS = {
    "rounding": "Rounding, which you can keep",
    "convention": "Conventions, which you can keep",
    "logic": "Bugs",
    "printing": "Printing, not arithmetic",
    POSSIBLE: "Only possible, not confirmed",
}


class Row(NamedTuple):
    """One cause, or one deviation at several places. A guess has no `fix`."""

    name: str
    description: str
    fix: str
    cases: tuple[str, ...]


class Table(NamedTuple):
    """The causes of one `kind`, which is `POSSIBLE` for all that aren't confirmed."""

    kind: str
    heading: str
    rows: tuple[Row, ...]


def is_confirmed(cause: Cause, found: Explanation) -> bool:
    whole = found.confirmed and not found.unexplained
    return (cause.confirmed or whole) and not found.unsteady


def tables(found: Explanation) -> Iterator[Table]:
    families: dict[str, dict[str, list[Cause]]] = {}
    for cause in found.causes:
        kind = cause.deviation.kind if is_confirmed(cause, found) else POSSIBLE
        family = cause.deviation.name.partition("@")[0]
        families.setdefault(kind, {}).setdefault(family, []).append(cause)
    for kind, heading in _HEADINGS.items():
        rows = [row for causes in families.get(kind, {}).values() for row in _rows(causes)]
        rows.sort(key=lambda row: -len(row.cases))
        if kind == POSSIBLE:
            rows = [row._replace(fix="") for row in rows]
        if rows:
            yield Table(kind, heading, tuple(rows))


def _located(cause: Cause) -> str:
    """Such as `lib.py:3, 8: Rounds ties upward.`"""
    places = (each.rpartition(":") for each in cause.lines)
    files = groupby(places, key=lambda place: place[0])
    lines = "; ".join(f"{file}:{', '.join(n for *_, n in own)}" for file, own in files)
    where = cause.deviation.where or lines
    return f"{where}: " * bool(where) + cause.deviation.description


def _rows(family: Sequence[Cause]) -> list[Row]:
    """One row, if the descriptions differ only in a last clause that gives the place."""
    deviations = [cause.deviation for cause in family]
    rows = [
        Row(inline(each.name), passage(_located(cause)), passage(each.fix), cause.cases)
        for each, cause in zip(deviations, family, strict=True)
    ]
    (what, fix), *others = {(row.description.partition(", in ")[0], row.fix) for row in rows}
    if len(rows) == 1 or others or deviations[0].where:
        return rows
    names, _, places = zip(*(row.name.partition("@") for row in rows), strict=True)
    cases = tuple(dict.fromkeys(id for row in rows for id in row.cases))
    at = listed([f"@{place}" for place in places], len(places))
    return [Row(f"{names[0]}@...", f"At {at}. {what}.", fix, cases)]
