"""Features cut into bins, and the running sums over them from which boosting chooses splits."""

from itertools import pairwise

import numpy as np

from reference.arithmetic.arrays import Floats, Ints
from reference.arithmetic.split import threshold
from reference.rules import Rules, Step

UNIT = 1 / (1 << 32)
MOST_ROWS = 1 << 21
"""A sum of this many multiples of `UNIT`, each at most 1, still fits in 53 bits."""


def in_units(values: Floats) -> Ints:
    """The nearest whole numbers of `UNIT`, with ties to even. Integers add up faster."""
    return np.rint(values / UNIT).astype(np.int64)


@Step
def bin_edges(rules: Rules, values: Floats, max_bins: int) -> Floats:
    """Between all distinct values if they are few enough, and otherwise at quantiles."""
    distinct = np.unique(values)
    if len(distinct) <= max_bins:
        return np.array([threshold(rules, a, b) for a, b in pairwise(distinct.tolist())])
    rising = np.sort(values).tolist()
    places = (divmod(k * len(values), max_bins) for k in range(1, max_bins))
    return np.unique(
        [rising[i] if rest else threshold(rules, rising[i - 1], rising[i]) for i, rest in places]
    )


class Bins:
    """`cells[row, feature]` is that value's place in a table of `shape`: features by bins."""

    def __init__(self, rules: Rules, features: Floats, max_bins: int) -> None:
        self.edges = [bin_edges(rules, values, max_bins) for values in features.T]
        self.shape = len(self.edges), max(map(len, self.edges)) + 1
        bins = np.column_stack(list(map(np.searchsorted, self.edges, features.T)))
        self.cells = bins + np.arange(self.shape[0]) * self.shape[1]
        self.spare: list[Ints] = []
        """Results of `left_sums` that are done with. Fresh memory would cost a fifth of a fit."""

    def left_sums(self, rows: Ints, g: Ints, h: Ints) -> Ints:
        """G, H and the count of those `rows` that lie in each cell's bin or a lower one."""
        width, depth = self.shape
        cells = self.cells.take(rows, axis=0).ravel()
        sums = self.spare.pop() if self.spare else np.empty((3, width * depth), dtype=np.int64)
        sums[:2] = 0
        np.add.at(sums[0], cells, g[rows].repeat(width))
        np.add.at(sums[1], cells, h[rows].repeat(width))
        sums[2] = np.bincount(cells, minlength=width * depth)
        by_feature = sums.reshape(3 * width, depth)
        np.add.accumulate(by_feature, axis=1, out=by_feature)
        return sums
