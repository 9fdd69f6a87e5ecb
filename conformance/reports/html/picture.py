"""A case's distances as a grid: a row for each list, such as a metric, a column for each index."""

import re

from conformance.errors import ConformanceError
from conformance.reports.distances import Gap, gap
from conformance.reports.text import inline
from conformance.result import CaseResult
from conformance.values import Json, parse_path, pick

NOT_DIGITS = -1
_ROWS = 12
_COLUMNS = 10
_LAST_INDEX = re.compile(r"(.*)\[([0-9]+)\]((?:\.[^\[]*)?)")


def picture(result: CaseResult) -> Json:
    """None unless the last digits of numbers in a list differ: an index has no ULP.

    A long list is cut into runs of `step` indices, each showing its worst. A cell is 0 where no
    mismatch is listed, which means that there is none only if the picture is `complete`.
    """
    rows: dict[tuple[str, str], dict[int, int]] = {}
    for mismatch in result.mismatches:
        if found := _LAST_INDEX.fullmatch(mismatch.path):
            ulps = (mismatch.ulps or 1) if gap(mismatch) is Gap.DIGITS else NOT_DIGITS
            rows.setdefault((found[1], found[3]), {})[int(found[2])] = ulps
    rows = {key: row for key, row in rows.items() if max(row.values()) > 0}
    if not rows:
        return None
    farthest = sorted(rows, key=lambda key: -max(rows[key].values()))[:_ROWS]
    lengths = {key: _length(result, key[0], rows[key]) for key in rows if key in farthest}
    length = max(lengths.values())
    step = -(-length // _COLUMNS)
    return {
        "length": length,
        "step": step,
        "complete": result.differing <= len(result.mismatches),
        "hidden": len(rows) - len(lengths),
        "rows": [[_label(*key), _cells(rows[key], lengths[key], step)] for key in lengths],
    }


def _length(result: CaseResult, path: str, row: dict[int, int]) -> int:
    try:
        whole = pick(result.case.expected, parse_path(path) if path else ())
    except ConformanceError:
        whole = None
    return max(len(whole) if isinstance(whole, list) else 0, max(row) + 1)


def _label(before: str, after: str) -> str:
    return inline(before if before and not after else f"{before}[]{after}", 60)


def _cells(row: dict[int, int], length: int, step: int) -> list[int]:
    cells = [0] * -(-length // step)
    for index, ulps in row.items():
        pair = cells[index // step], ulps
        cells[index // step] = NOT_DIGITS if NOT_DIGITS in pair else max(pair)
    return cells
