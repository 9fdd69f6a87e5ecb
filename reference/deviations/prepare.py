"""Other ways to deal with blank cells."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from conformance.suite import deviation, require
from conformance.suite.generic.javascript import math_round
from conformance.suite.generic.summation import in_bulk, pairwise

from ..arithmetic import prepare
from ..arithmetic.arrays import Floats
from ..arithmetic.prepare import Dataset

FILL = "Fill a blank with the unrounded mean of its column's other cells."


@deviation(
    "rounding",
    prepare.mean_of_known,
    "Puts 0 in each blank, adds the whole column pairwise, and divides by the other cells' number.",
    "Leave the blanks out, and add from first to last in a plain loop.",
    "pandas",
)
def pandas_mean(column: Floats) -> float:
    known = ~np.isnan(column)
    require(known.any(), "there is nothing to take the mean of")
    return float(in_bulk(pairwise, np.where(known, column, 0.0)) / np.count_nonzero(known))


@deviation("logic", prepare.filling, "Reads a blank cell as 0.", FILL)
def blanks_as_zero(column: Floats) -> float:
    return 0.0


@deviation("logic", prepare.filling, "Rounds the mean that fills blanks to a whole number.", FILL)
def blank_mean_rounded(column: Floats) -> float:
    return math_round(prepare.filling.specified(column))


@deviation("logic", prepare.filling, "Rounds the mean that fills blanks to one decimal.", FILL)
def blank_mean_in_tenths(column: Floats) -> float:
    return round(prepare.filling.specified(column), 1)


@deviation("logic", prepare.filling, "Rounds the mean that fills blanks to two decimals.", FILL)
def blank_mean_in_hundredths(column: Floats) -> float:
    return round(prepare.filling.specified(column), 2)


@deviation(
    "logic",
    prepare.fill_blanks,
    "Takes a 0 for a blank, as a test of truthiness does.",
    "Only an empty cell is blank: test the text, not the number.",
)
def zero_as_blank(column: Floats) -> Floats:
    return prepare.fill_blanks.specified(np.where(column == 0, np.nan, column))


@deviation("logic", prepare.read_columns, "Drops the rows that have a blank feature.", FILL)
def blank_rows_dropped(dataset: Dataset, csv: str) -> dict[str, Sequence[str]]:
    columns = prepare.read_columns.specified(dataset, csv)
    whole = [all(cells) for cells in zip(*(columns[name] for name in dataset.filled), strict=True)]
    require(any(whole), "the table has no rows")
    return {name: list(compress(cells, whole)) for name, cells in columns.items()}
