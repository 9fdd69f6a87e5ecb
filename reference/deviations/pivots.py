"""Other ways to choose a pivot, to refuse one, and to divide by one. Any solver can have them."""

from typing import Any

import numpy as np

from conformance.suite import deviation

from ..arithmetic import solve
from ..arithmetic.arrays import Floats

LARGEST = "At each step, take the first row with the largest |a[p][k]| as elimination has left it."
LIMIT = "Refuse unless the pivot's size is at least 1e-12."
DIVIDE = "Divide, in one operation."


@deviation(
    "rounding",
    solve.largest,
    "Takes the last of equally large pivots.",
    "Take the first: replace the best row only for a strictly larger size.",
    "Clojure, Rust",
)
def last_pivot(sizes: Floats) -> int:
    return len(sizes) - 1 - int(sizes[::-1].argmax())


@deviation("logic", solve.largest, "Takes the diagonal entry as the pivot, however small.", LARGEST)
def no_pivoting(sizes: Floats) -> int:
    return 0


@deviation("logic", solve.largest, "Takes the first pivot that is not 0, however small.", LARGEST)
def first_nonzero_pivot(sizes: Floats) -> int:
    return int((sizes != 0).argmax())


@deviation("logic", solve.pivot_sizes, "Compares pivots with their signs.", LARGEST, "PHP")
def signed_pivot(candidates: Floats, given_rows: Floats) -> Floats:
    return candidates.copy()


@deviation(
    "rounding",
    solve.pivot_sizes,
    "Measures a pivot against the largest entry that its row was given.",
    LARGEST,
)
def scaled_pivot(candidates: Floats, given_rows: Floats) -> Floats:
    sizes: Floats = np.abs(candidates) / np.abs(given_rows).max(axis=1)
    return sizes


@deviation(
    "logic",
    solve.pivot_candidates,
    "Chooses every exchange of rows from the given matrix, before any elimination.",
    LARGEST,
    "PHP",
)
def pivots_fixed_beforehand(column: Floats, as_given: Floats) -> Floats:
    return as_given


@deviation(
    "rounding",
    solve.exchange,
    "Moves the pivot row to the front of those left, so that a later tie goes another way.",
    "Swap the two rows.",
)
def pivot_row_moved(k: int, p: int) -> dict[int, int]:
    return {k: p} | {row + 1: row for row in range(k, p)}


@deviation(
    "logic",
    solve.usable,
    "Refuses no pivot, so that a singular system gives NaN.",
    LIMIT,
    "C#, Java, Kotlin, Node",
)
def no_pivot_limit(pivot: float) -> bool:
    return True


@deviation("logic", solve.usable, "Refuses only a pivot of exactly 0.", LIMIT, "PHP, numpy")
def only_zero_pivot_refused(pivot: float) -> bool:
    return pivot != 0


@deviation("rounding", solve.over_pivot, "Eliminates by multiplying with 1/pivot.", DIVIDE, "Go")
def reciprocal_pivot(entries: Floats, pivot: Any) -> Floats:
    return entries * (1 / np.float64(pivot))


@deviation(
    "rounding",
    solve.over_diagonal,
    "Takes each unknown as its rest times 1/a[i][i].",
    DIVIDE,
    "Go",
)
def reciprocal_diagonal(rest: Any, diagonal: Any) -> Any:
    return rest * (1 / diagonal)
