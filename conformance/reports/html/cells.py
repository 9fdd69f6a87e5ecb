"""The matrix as the page draws it: a sign for each cell, and a legend of those that occur."""

from collections.abc import Collection
from typing import NamedTuple

from conformance.reports.grouping import groups
from conformance.reports.matrix import Cell, matrix
from conformance.result import Result


class Look(NamedTuple):
    """A sort of cell. `name` is its class in the style sheet. One that `counts` has a number."""

    name: str
    sign: str
    meaning: str
    counts: bool = False


class Drawn(NamedTuple):
    op: str
    look: Look
    cell: Cell


LOOKS = {
    look.name: look
    for look in (
        Look("ok", "✓", "all agree"),
        Look("accepted", "=", "accepted"),
        Look("tolerated", "≈", "within tolerance"),
        Look("known", "K", "known failures"),
        Look("fails", "✗", "three cases fail", counts=True),
        Look("keepable", "~", "three fail, only by rounding or a convention", counts=True),
        Look("lacks", "∅", "three are unsupported", counts=True),
        Look("unchecked", "·", "not checked"),
    )
}


def drawn_rows(result: Result) -> list[list[Drawn]]:
    """For each port, one cell an operation."""
    cells = matrix(result)
    rows = []
    for column, port in enumerate(result.ports):
        keepable = {r.case.id for group in groups(port) if group.keepable for r in group.cases}
        rows.append(
            [Drawn(op, _look(row[column], keepable), row[column]) for op, row in cells.items()]
        )
    return rows


def _look(cell: Cell, keepable: Collection[str]) -> Look:
    if not cell.failing:
        return LOOKS[cell.text if cell.passes else "unchecked"]
    if cell.unsupported:
        return LOOKS["lacks"]
    return LOOKS["keepable" if all(r.case.id in keepable for r in cell.failing) else "fails"]
