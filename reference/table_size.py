"""How large a table may be, so that its cases fit their fixture files."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from .arithmetic.evaluation import SPLITS

MOST_ROWS = 250_000
FIXTURE_BYTES = 64 << 20
_LONGEST_NUMBER = len(repr(-2.2250738585072014e-308))


def rows_that_fit(rows: Sequence[Sequence[str]]) -> int:
    """How many plain rows like these fit the largest file, that of each fold's fit.

    That holds a row's features once for each fold, and as many targets and predictions.
    """
    cells = Counter(chain(*rows))
    characters = sum((_length(cell) + len(", ")) * count for cell, count in cells.items())
    layout = SPLITS * len("      [],\n") + _LONGEST_NUMBER
    return FIXTURE_BYTES * len(rows) // (SPLITS * characters + layout * len(rows)) if rows else 0


def _length(cell: str) -> int:
    """That of the double which stands for the cell. A word is 0 or 1, and a blank a mean."""
    if not cell:
        return _LONGEST_NUMBER
    return len("0.0") if cell.isalpha() else len(repr(float(cell)))
