"""Tables and columns as lists, and the arithmetic on them that several topics share."""

from collections.abc import Sequence
from typing import TypeAlias, TypeVar

from conformance.suite import require

from ..arithmetic.arrays import floats
from ..arithmetic.arrays import rows as rows_of
from ..arithmetic.mean import MEAN

Cell = TypeVar("Cell")
Numbers: TypeAlias = list[float]
Table: TypeAlias = list[Numbers]


def require_table(rows: Sequence[Sequence[Cell]], others: Sequence[Sequence[Cell]] = ()) -> None:
    """`others`, such as queries, may be empty."""
    require(rows, "there are no rows")
    require(len({len(row) for row in (*rows, *others)}) == 1, "the rows are not all of one width")


def columns_of(rows: Sequence[Sequence[Cell]]) -> list[list[Cell]]:
    return [list(column) for column in zip(*rows, strict=True)]


def mean(values: Numbers) -> float:
    return float(MEAN.mean(floats(values)))


def column_means(rows: Table) -> Numbers:
    means: Numbers = MEAN.mean(rows_of(rows)).tolist()
    return means


def less(values: Numbers, others: Numbers) -> Numbers:
    return [value - other for value, other in zip(values, others, strict=True)]


def centred_columns(rows: Table, means: Numbers) -> Table:
    return columns_of([less(row, means) for row in rows])


def dot(a: Numbers, b: Numbers) -> float:
    total = 0.0
    for x, y in zip(a, b, strict=True):
        total += x * y
    return total
