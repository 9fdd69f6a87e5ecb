"""Rows of totals, averages and the like, which spreadsheets add to a table and are not data."""

import math
import re
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from itertools import takewhile

from .cells import MISSING, folded

_LABEL = re.compile(
    r"(grand |sub[- ]?|overall )?"
    r"(totals?|sum|average|avg|mean|median|count|min(imum)?|max(imum)?|variance"
    r"|sd|std|st(d|andard)?\.? ?dev(iation)?|summe|gesamt|mittelwert|durchschnitt|moyenne"
    r"|総?合?計|小計|(平均|中央|最大|最小|合計)値?|件数|個数|標準偏差|分散)"
    r"\.? ?(\(.*\))?:?"
)
_DIGIT = re.compile(r"[0-9]")
_FEWEST_ROWS = 5


def labelled_lines(records: Mapping[int, Sequence[str]], used: Container[int]) -> list[int]:
    """The lines that a cell in any column, `used` or not, marks as a summary of the other rows."""
    lines: set[int] = set()
    for i in range(max(map(len, records.values()), default=0)):
        column = {line: folded("".join(cells[i : i + 1])) for line, cells in records.items()}
        lines.update(_labelled(column, i in used))
    return sorted(lines)


def _labelled(column: dict[int, str], is_used: bool) -> list[int]:
    numbers = {line for line, cell in column.items() if _DIGIT.search(cell)}
    words = [line for line, cell in column.items() if line not in numbers and cell not in MISSING]
    labels = {line for line, cell in column.items() if _LABEL.fullmatch(cell)}
    # Among numbers or blanks, a label stands out wherever it is.
    if labels.issuperset(words) and 0 < len(labels) < len(column) / 2:
        return list(labels)
    # So does a word in any language, under a column of nothing but ids.
    only_ids = not is_used and all(column[line].isdigit() for line in numbers)
    if only_ids and 0 < len(words) < len(numbers) and list(column)[len(numbers) :] == words:
        return words
    # Among names it counts only at the end, and not if it recurs, as a rating would.
    counts = Counter(column.values())
    ending = takewhile(labels.__contains__, reversed(column))
    return [line for line in ending if counts[column[line]] == 1]


def is_computed(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the last plain row holds the total of the targets, or the mean of every column."""
    *above, last = zip(*rows, strict=True) if rows else [()]
    if len(set(last)) <= 2:
        return False
    if math.isclose(sum(map(float, last[:-1])), float(last[-1]), rel_tol=1e-4):
        return True
    return len(rows) > _FEWEST_ROWS and all(map(_ends_in_its_mean, (*above, last)))


def _ends_in_its_mean(column: Sequence[str]) -> bool:
    """To the digits that the last cell shows."""
    values = [float(cell) for cell in column[:-1] if cell]
    if not values or not column[-1]:
        return False
    half_digit = 0.5 * 10.0 ** -len(column[-1].partition(".")[2])
    return math.isclose(sum(values) / len(values), float(column[-1]), abs_tol=half_digit)
