"""Whether rounding leaves a table's regression scores any meaning, and which column is to blame.

The normal equations square a table's condition number. They stay as specified, since the book's
ports use them, so a table that they can't fit is refused.
"""

import math

import numpy as np

from conformance.rounding import likely_errors

from . import SUITE
from .arithmetic.arrays import Floats
from .arithmetic.prepare import DATASETS, prepare

FEWEST_DIGITS = 6

_PLAINLY_SURE = 9
"""If one rerun shows this many digits, more reruns would not change the verdict."""
_PERFECT_FIT = 1e-5
"""Of the targets' spread. A smaller score says "next to 0", whatever its own digits are."""
_OFFSET = 100
"""A column whose mean is this many times its spread loses four digits and more."""


def has_sure_scores(name: str, csv: str) -> bool:
    least = _PERFECT_FIT * float(prepare(name, csv).targets.std()) or math.inf

    def has(digits: int, **reruns: int) -> bool:
        scores = likely_errors(SUITE, "evaluate", {"dataset": name, "csv": csv}, **reruns)
        if scores is None:
            return False
        return all(error * 10**digits <= max(abs(score), least) for score, error in scores)

    return has(_PLAINLY_SURE, reruns=1) or has(FEWEST_DIGITS)


def offsets(name: str, csv: str) -> str:
    """What to do about the columns that are far from 0 beside their spread. It may be empty."""
    columns = zip(DATASETS[name].features, prepare(name, csv).features.T, strict=True)
    far = [(key, x) for key, x in columns if abs(x.mean()) > _OFFSET * x.std() > 0]
    return " ".join(
        f"{key} varies little beside its size: subtract {x.min():.15g} from each of its cells."
        for key, x in far
    )


def remedy(name: str, csv: str) -> str:
    """It names the column. Taking a constant from one changes no exact score."""
    if advice := offsets(name, csv):
        return advice
    x = prepare(name, csv).features
    x = (x - x.mean(axis=0)) / np.where(x.std(axis=0), x.std(axis=0), 1)
    key = DATASETS[name].features[min(range(x.shape[1]), key=lambda j: _own_share(x, j))]
    return (
        f"{key} follows almost exactly from the other columns, in the table or in a fold. "
        "Replace it with its difference from them, or add rows in which it varies by itself."
    )


def _own_share(x: Floats, column: int) -> float:
    """How much of a standardised column the others don't predict."""
    others = np.delete(x, column, axis=1)
    weights = np.linalg.lstsq(others, x[:, column], rcond=None)[0]
    return float((x[:, column] - others @ weights).std())
