"""Other ways to add up terms, or to take their mean. `sums.py` makes deviations of them.

`Terms` are a list of floats, or an array that is added along its first axis, all columns at once.
Both give the same bits. Lists are quicker for a few terms, and arrays for many.
"""

import math
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from conformance.suite.sums import Floats, add_in_order

Terms: TypeAlias = Any
Total: TypeAlias = Any
"""A float, or one for each column."""

FEW_TERMS = 200
FEW_COLUMNS = 16


def by_column(reduce: Callable[..., float], *arrays: Floats) -> Total:
    """`reduce` along the first axis, on plain lists."""
    if arrays[0].ndim == 1:
        return np.float64(reduce(*(array.tolist() for array in arrays)))
    columns = [array.reshape(len(array), -1).T.tolist() for array in arrays]
    return np.array(list(map(reduce, *columns)), dtype=float).reshape(arrays[0].shape[1:])


def in_bulk(reduce: Callable[[Terms], Total], terms: Floats) -> Total:
    """For a `reduce` that needs few array operations, however many rows there are."""
    if terms.size < FEW_TERMS and terms.size < FEW_COLUMNS * len(terms):
        return by_column(reduce, terms)
    return reduce(terms)


def row_by_row(reduce: Callable[[Terms], Total], terms: Floats) -> Total:
    """For a `reduce` that loops over the rows."""
    if terms.size < FEW_COLUMNS * len(terms):
        return by_column(reduce, terms)
    return reduce(np.ascontiguousarray(terms))


def plain(terms: Terms, total: Total = 0.0) -> Total:
    for term in terms:
        total = total + term
    return total


def in_order(terms: Terms) -> Total:
    """As `plain`, with no loop over a long array."""
    is_long = isinstance(terms, np.ndarray) and len(terms) > FEW_COLUMNS
    return add_in_order(terms, None) if is_long else plain(terms)


def from_the_right(terms: Terms) -> Total:
    return in_order(terms[::-1])


def lane_totals(width: int, terms: Terms) -> list[Total]:
    """Term i goes to lane i mod `width`. The terms fill every lane equally."""
    if isinstance(terms, np.ndarray) and len(terms):
        return list(in_order(terms.reshape(-1, width, *terms.shape[1:])))
    return [plain(terms[lane::width]) for lane in range(width)]


def pairwise(terms: Terms) -> Total:
    n = len(terms)
    if n < 8:
        return plain(terms)
    if n > 128:
        half = n // 2 - n // 2 % 8
        return pairwise(terms[:half]) + pairwise(terms[half:])
    whole = n - n % 8
    r = lane_totals(8, terms[:whole])
    return plain(terms[whole:], ((r[0] + r[1]) + (r[2] + r[3])) + ((r[4] + r[5]) + (r[6] + r[7])))


def _kahan(terms: Terms) -> tuple[Total, Total]:
    total = excess = 0.0
    for term in terms:
        corrected = term - excess
        following = total + corrected
        total, excess = following, (following - total) - corrected
    return total, excess


def textbook_kahan(terms: Terms) -> Total:
    return _kahan(terms)[0]


def kahan(terms: Terms) -> Total:
    total, excess = _kahan(terms)
    return total - excess


def lost_in(a: Total, b: Total, rounded: Total) -> Total:
    """What the `rounded` sum of a and b lacks, exactly: Knuth's two-sum."""
    of_b = rounded - a
    return (a - (rounded - of_b)) + (b - of_b)


def _with_losses(terms: Floats) -> tuple[Total, Floats]:
    """The plain total, and what each addition lost."""
    totals = np.add.accumulate(terms)
    return totals[-1], lost_in(totals[:-1], terms[1:], totals[1:])


def neumaier(terms: Terms) -> Total:
    if isinstance(terms, np.ndarray):
        total, losses = _with_losses(terms)
        return total + in_order(losses)
    total = lost = 0.0
    for term in terms:
        larger, smaller = (total, term) if abs(total) >= abs(term) else (term, total)
        total += term
        lost += (larger - total) + smaller
    return total + lost


def exact(terms: Terms) -> Total:
    if not isinstance(terms, np.ndarray):
        return math.fsum(terms) if math.isfinite(total := plain(terms)) else total
    # The losses add up to what the total lacks, give or take `doubt`, which seldom matters.
    columns = terms.reshape(len(terms), -1)
    totals, losses = _with_losses(columns)
    lost, doubt = losses.sum(axis=0), np.abs(losses).sum(axis=0) * (len(terms) * 2.0**-51)
    low, high = totals + (lost - doubt), totals + (lost + doubt)
    if (unsure := low != high).any():
        low[unsure] = by_column(exact, columns[:, unsure])
    return low.reshape(terms.shape[1:])[()]


def exact_mean(terms: list[float]) -> float:
    if not all(map(math.isfinite, terms)):
        return float(plain(terms))
    ratios = [term.as_integer_ratio() for term in terms]
    unit = max(denominator for _, denominator in ratios)
    return sum(top * (unit // bottom) for top, bottom in ratios) / (unit * len(terms))


def running_mean(terms: Terms) -> Total:
    mean = 0.0
    for count, term in enumerate(terms, 1):
        mean = mean + (term - mean) / count
    return mean
