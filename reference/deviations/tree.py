"""Other ways to grow a tree, and to predict from it."""

import numpy as np

from conformance.suite import Step, deviation
from conformance.suite.generic.javascript import key_rank
from conformance.suite.generic.summation import plain

from ..arithmetic import split, tree
from ..arithmetic.arrays import Floats, Ints, Label, labels, whole_sum
from ..arithmetic.split import Split

FIRST_SEEN = "Of the most frequent labels, take the first in row order."
FIRST_APPEARANCE = "Add them in order of first appearance within that side's sorted rows."
DEPTH = "Split a node only while its depth, 0 at the root, is below max_depth."


@Step
def sortable(names: list[Label]) -> list[Label]:
    """What labels are compared as, by a port that sorts them."""
    return names


def _sorted(names: list[Label]) -> list[Label]:
    return [name for _, name in sorted(zip(sortable(names), names, strict=True))]


@deviation(
    "rounding",
    sortable,
    "Where it sorts labels, sorts integers as text, so that 10 comes before 9.",
    FIRST_APPEARANCE,
    "Haskell",
    shows_with="gini-labels-sorted",
)
def labels_sorted_as_text(names: list[Label]) -> list[Label]:
    return [str(name) for name in names]


@deviation(
    "rounding",
    split.one_less_squares,
    "Starts a Gini index at 1, and subtracts each p·p in turn.",
    "Add up the p·p from 0, and subtract that sum from 1.",
)
def gini_by_subtraction(p: Floats) -> Floats:
    return np.asarray(plain(-(p * p), 1.0))


@deviation(
    "rounding",
    split.gini,
    "Takes a Gini index from the counts, as 1 - (the sum of c·c)/(n·n).",
    "Divide each count by the side's size, and add up the squares of those shares.",
)
def gini_from_counts(counts: Ints, firsts: Ints, names: list[Label]) -> Floats:
    return 1 - whole_sum(counts * counts) / whole_sum(counts) ** 2


@deviation(
    "rounding",
    split.impurity,
    "Weighs a split's sides by their shares, as nL/n·gini(L) + nR/n·gini(R).",
    "Multiply each Gini index by its side's size, add the two, and divide once.",
)
def sides_weighed_by_share(counts: Ints, gini_l: Floats, gini_r: Floats) -> Floats:
    share_l, share_r = split.shares.specified(whole_sum(counts).reshape(2, -1))
    return split.IMPURITY.multiply_add(share_l, gini_l, share_r * gini_r)


@deviation(
    "rounding",
    split.label_order,
    "Adds a Gini index's shares in the labels' sorted order.",
    FIRST_APPEARANCE,
    "Elixir, Haskell",
)
def gini_labels_sorted(counts: Ints, firsts: Ints, names: list[Label]) -> Ints:
    ranks = np.argsort(labels(sortable(names))).argsort()
    return np.broadcast_to(ranks[:, None], firsts.shape)


@deviation(
    "rounding",
    split.label_order,
    "Adds a Gini index's shares with whole-number labels first, rising, as an object lists them.",
    FIRST_APPEARANCE,
)
def gini_integer_keys_first(counts: Ints, firsts: Ints, names: list[Label]) -> Ints:
    ranks = np.unique([key_rank(name) for name in names], return_inverse=True)[1]
    keys: Ints = ranks[:, None] * (firsts.max() + 1) + firsts
    return keys


def most_frequent(codes: Ints, names: list[Label]) -> list[Label]:
    """The most frequent labels, in order of first appearance."""
    votes = np.bincount(codes)
    return [names[code] for code in dict.fromkeys(codes.tolist()) if votes[code] == votes.max()]


@deviation(
    "logic", tree.vote, "Gives a tied leaf the label whose first appearance is last.", FIRST_SEEN
)
def last_seen_majority(codes: Ints, names: list[Label]) -> Label:
    return most_frequent(codes, names)[-1]


@deviation("logic", tree.vote, "Gives a tied leaf the label that comes last by row.", FIRST_SEEN)
def last_row_majority(codes: Ints, names: list[Label]) -> Label:
    return most_frequent(codes[::-1], names)[0]


@deviation(
    "logic",
    tree.vote,
    "Gives a tied leaf the smallest label, as a map with sorted keys does.",
    FIRST_SEEN,
    "scikit-learn",
)
def smallest_majority(codes: Ints, names: list[Label]) -> Label:
    return _sorted(most_frequent(codes, names))[0]


@deviation("logic", tree.vote, "Gives a tied leaf the largest label.", FIRST_SEEN)
def largest_majority(codes: Ints, names: list[Label]) -> Label:
    return _sorted(most_frequent(codes, names))[-1]


@deviation(
    "logic",
    tree.vote,
    'Counts votes in an object that lists "0" before "1", whichever was seen first.',
    "Count in a list or a Map, and take the first in row order of the most frequent labels.",
    "Nadesiko3",
)
def integer_keys_first_majority(codes: Ints, names: list[Label]) -> Label:
    return min(most_frequent(codes, names), key=key_rank)


@deviation("logic", tree.depth_used_up, "Grows one level too many.", DEPTH)
def depth_one_more(depth: int, max_depth: int) -> bool:
    return depth > max_depth


@deviation("logic", tree.depth_used_up, "Grows one level too few.", DEPTH)
def depth_one_less(depth: int, max_depth: int) -> bool:
    return depth + 1 >= max_depth


@deviation(
    "logic",
    split.best_split,
    "Makes a leaf when the best split doesn't lower the impurity.",
    "Make the best split even with no gain.",
)
def stops_without_gain(features: Floats, codes: Ints, names: list[Label]) -> Split | None:
    best = split.best_split.specified(features, codes, names)
    present, firsts, counts = np.unique(codes, return_index=True, return_counts=True)
    unsplit = split.gini(counts[:, None], firsts[:, None], [names[i] for i in present])[0]
    return best if best is not None and best.impurity < unsplit else None
