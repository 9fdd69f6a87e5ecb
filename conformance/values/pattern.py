"""A pattern in the differences between two values, as data. `comparison.patterns` finds it."""

from enum import StrEnum
from typing import NamedTuple


class PatternKind(StrEnum):
    PLACES = "places"
    """One side is the other rounded to `number` decimal places."""
    DIGITS = "digits"
    """One side is the other rounded to `number` significant digits."""
    FLOAT32 = "float32"
    NEGATED = "negated"
    NEGATED_ROWS = "negated_rows"
    NEGATED_COLUMNS = "negated_columns"
    FACTOR = "factor"
    """The actual values are `number` times the expected ones."""
    OFFSET = "offset"
    """The actual values are integers, `number` more than the expected ones."""
    SHIFTED = "shifted"
    """The items stand `number` places later."""
    RELABELLED = "relabelled"
    REORDERED = "reordered"
    TRANSPOSED = "transposed"


class Pattern(NamedTuple):
    """A rule that holds for all that `path` matches, and so accounts for `values` mismatches.

    `side` is the one that was rounded. `parts` name the negated rows or columns, the labels as
    "old -> new", or the factor as a formula. It is not `exact` if it holds only but for rounding.
    """

    kind: PatternKind
    number: float | None = None
    side: str = "actual"
    parts: tuple[str, ...] = ()
    exact: bool = True
    path: str = ""
    values: int = 0
