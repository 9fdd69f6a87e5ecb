"""Other ways to deal with blank cells."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from reference.arithmetic import prepare
from reference.arithmetic.arrays import Floats
from reference.arithmetic.prepare import Dataset
from reference.deviations.deviation import deviation
from reference.deviations.javascript import math_round
from reference.refusal import require
from reference.rules import Rules

FILL = "Fill a blank with the unrounded mean of its column's other cells."


@deviation("logic", prepare.filling, "Reads a blank cell as 0.", FILL)
def blanks_as_zero(rules: Rules, known: Floats) -> float:
    return 0.0


@deviation("logic", prepare.filling, "Rounds the mean that fills blanks to a whole number.", FILL)
def blank_mean_rounded(rules: Rules, known: Floats) -> float:
    return math_round(prepare.filling.specified(rules, known))


@deviation("logic", prepare.filling, "Rounds the mean that fills blanks to one decimal.", FILL)
def blank_mean_in_tenths(rules: Rules, known: Floats) -> float:
    return round(prepare.filling.specified(rules, known), 1)


@deviation("logic", prepare.filling, "Rounds the mean that fills blanks to two decimals.", FILL)
def blank_mean_in_hundredths(rules: Rules, known: Floats) -> float:
    return round(prepare.filling.specified(rules, known), 2)


@deviation(
    "logic",
    prepare.fill_blanks,
    "Takes a 0 for a blank, as a test of truthiness does.",
    "Only an empty cell is blank: test the text, not the number.",
)
def zero_as_blank(rules: Rules, column: Floats) -> Floats:
    return prepare.fill_blanks.specified(rules, np.where(column == 0, np.nan, column))


@deviation("logic", prepare.read_columns, "Drops the rows that have a blank feature.", FILL)
def blank_rows_dropped(rules: Rules, dataset: Dataset, csv: str) -> dict[str, Sequence[str]]:
    columns = prepare.read_columns.specified(rules, dataset, csv)
    whole = [all(cells) for cells in zip(*(columns[name] for name in dataset.filled), strict=True)]
    require(any(whole), "the table has no rows")
    return {name: list(compress(cells, whole)) for name, cells in columns.items()}
