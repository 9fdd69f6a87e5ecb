"""The port-by-operation matrix."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from conformance.reports.wording import counted, tally
from conformance.result import CaseResult, Result, Status

# A passing cell is named for the weakest pass in it.
_PASSES = {
    Status.KNOWN_FAILURE: "known",
    Status.WITHIN_TOLERANCE: "tolerated",
    Status.ACCEPTED: "accepted",
    Status.AGREE: "ok",
}


@dataclass(frozen=True, slots=True)
class Cell:
    """`passes` is None where nothing was checked. `failing` are the cases that fail."""

    text: str
    passes: bool | None
    detail: str
    failing: tuple[CaseResult, ...] = ()

    @property
    def unsupported(self) -> bool:
        """Whether it fails only for what the port lacks."""
        return {result.status for result in self.failing} == {Status.UNSUPPORTED}


def matrix(result: Result) -> dict[str, list[Cell]]:
    """For each operation, one cell a port."""
    rows: dict[str, list[list[CaseResult]]] = {}
    for column, port in enumerate(result.ports):
        for each in port.cases:
            if each.case.op not in rows:
                rows[each.case.op] = [[] for _ in result.ports]
            rows[each.case.op][column].append(each)
    ops = dict.fromkeys((*result.order, *rows))
    return {op: [_cell(cases) for cases in rows[op]] for op in ops if op in rows}


def _cell(cases: Sequence[CaseResult]) -> Cell:
    if not cases:
        return Cell("not run", None, "not checked")
    if failing := tuple(result for result in cases if not result.status.passes):
        cell = Cell(counted(len(failing), "fails", "fail"), False, tally(cases), failing)
        return replace(cell, text=f"lacks {len(failing):,}") if cell.unsupported else cell
    statuses = {result.status for result in cases}
    return Cell(next(_PASSES[each] for each in _PASSES if each in statuses), True, tally(cases))
