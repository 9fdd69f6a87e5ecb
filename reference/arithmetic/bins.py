"""Features cut into bins, and the running sums over them from which boosting chooses splits."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from conformance.suite import Step

from .arrays import Floats, Ints
from .split import threshold

UNIT = 1 / (1 << 32)
MOST_ROWS = 1 << 21
"""A sum of this many multiples of `UNIT`, each at most 1, still fits in 53 bits."""


def in_units(values: Floats) -> Ints:
    """The nearest whole numbers of `UNIT`, with ties to even. Integers add up faster."""
    return np.rint(values / UNIT).astype(np.int64)


@Step
def bin_edges(values: Floats, max_bins: int) -> Floats:
    """Between all distinct values if they are few enough, and otherwise at quantiles."""
    distinct = np.unique(values).tolist()
    if len(distinct) <= max_bins:
        return np.array([threshold(a, b) for a, b in pairwise(distinct)])
    v, edges = np.sort(values).tolist(), []
    for k in range(1, max_bins):
        i, remainder = divmod(k * len(v), max_bins)
        edges.append(threshold(v[i - 1], v[i]) if remainder == 0 else v[i])
    return np.unique(edges)  # An edge equal to the one before is left out.


class LeftSums(NamedTuple):
    """GL and HL, in `UNIT`s, and L's number of rows, by feature and edge.

    Past a feature's last edge, L is all of the leaf's rows.
    """

    g: Ints
    h: Ints
    rows: Ints

    def less(self, other: "LeftSums") -> "LeftSums":
        return LeftSums(self.g - other.g, self.h - other.h, self.rows - other.rows)


class Bins:
    """Each feature's `edges`. A value's bin is the first edge that it is <= to, or one more."""

    def __init__(self, features: Floats, max_bins: int) -> None:
        self.edges = [bin_edges(values, max_bins) for values in features.T]
        self.of_row = np.column_stack(list(map(np.searchsorted, self.edges, features.T)))
        self.width, self.depth = len(self.edges), max(map(len, self.edges)) + 1
        self._cells = self.of_row + np.arange(self.width) * self.depth

    def left_sums(self, rows: Ints, g: Ints, h: Ints) -> LeftSums:
        cells = self._cells.take(rows, axis=0).ravel()

        def up_to_each_edge(terms: Ints | int) -> Ints:
            histogram = np.zeros(self.width * self.depth, dtype=np.int64)
            np.add.at(histogram, cells, terms)
            return histogram.reshape(self.width, self.depth).cumsum(axis=1)

        return LeftSums(
            g=up_to_each_edge(g[rows].repeat(self.width)),
            h=up_to_each_edge(h[rows].repeat(self.width)),
            rows=up_to_each_edge(1),
        )
