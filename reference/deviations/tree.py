"""Other ways to grow a tree, and to predict from it."""

import numpy as np

from reference.arithmetic import split, tree
from reference.arithmetic.arrays import Flags, Floats, Ints, Json, Label, Labels, floats, labels
from reference.arithmetic.labelling import sort_key
from reference.arithmetic.split import Split
from reference.deviations.deviation import deviation
from reference.deviations.javascript import key_rank
from reference.rules import Rules

FIRST_SEEN = "Of the most frequent labels, take the first in row order."
FIRST_APPEARANCE = "Add them in order of first appearance within that side's sorted rows."
OBJECTS = "Node, Nadesiko3"
DEPTH = "Split a node only while its depth, 0 at the root, is below max_depth."


@deviation(
    "rounding",
    split.label_order,
    "Adds a Gini index's shares in the labels' sorted order.",
    FIRST_APPEARANCE,
    "Elixir, Haskell",
)
def gini_labels_sorted(rules: Rules, firsts: Ints, names: list[Label]) -> Ints:
    ranks = np.argsort(labels(names)).argsort()
    return np.broadcast_to(ranks[:, None], firsts.shape)


@deviation(
    "rounding",
    split.label_order,
    "Adds a Gini index's shares with whole-number labels first, rising, as an object lists them.",
    FIRST_APPEARANCE,
    OBJECTS,
)
def gini_integer_keys_first(rules: Rules, firsts: Ints, names: list[Label]) -> Ints:
    ranks = np.unique([key_rank(name) for name in names], return_inverse=True)[1]
    keys: Ints = ranks[:, None] * (firsts.max() + 1) + firsts
    return keys


@deviation(
    "logic",
    split.smallest,
    "Takes the last of equally good splits.",
    "Replace the best split only for a strictly smaller impurity.",
)
def last_best_split(rules: Rules, impurities: Floats) -> int:
    return len(impurities) - 1 - int(impurities[::-1].argmin())


def _tied(codes: Ints, names: list[Label]) -> list[Label]:
    """The most frequent labels, in order of first appearance."""
    votes = np.bincount(codes)
    return [names[code] for code in dict.fromkeys(codes.tolist()) if votes[code] == votes.max()]


@deviation(
    "logic", tree.vote, "Gives a tied leaf the label whose first appearance is last.", FIRST_SEEN
)
def last_seen_majority(rules: Rules, codes: Ints, names: list[Label]) -> Label:
    return _tied(codes, names)[-1]


@deviation("logic", tree.vote, "Gives a tied leaf the label that comes last by row.", FIRST_SEEN)
def last_row_majority(rules: Rules, codes: Ints, names: list[Label]) -> Label:
    return _tied(codes[::-1], names)[0]


@deviation(
    "logic",
    tree.vote,
    "Gives a tied leaf the smallest label, as a map with sorted keys does.",
    FIRST_SEEN,
    "scikit-learn",
)
def smallest_majority(rules: Rules, codes: Ints, names: list[Label]) -> Label:
    return min(_tied(codes, names), key=sort_key)


@deviation("logic", tree.vote, "Gives a tied leaf the largest label.", FIRST_SEEN)
def largest_majority(rules: Rules, codes: Ints, names: list[Label]) -> Label:
    return max(_tied(codes, names), key=sort_key)


@deviation(
    "logic",
    tree.vote,
    'Counts votes in an object that lists "0" before "1", whichever was seen first.',
    "Count in a list or a Map, and take the first in row order of the most frequent labels.",
    OBJECTS,
)
def integer_keys_first_majority(rules: Rules, codes: Ints, names: list[Label]) -> Label:
    return min(_tied(codes, names), key=key_rank)


@deviation(
    "logic",
    tree.goes_left,
    "Sends a query that equals the threshold to the right.",
    "Go left on <=, not on <.",
)
def strictly_less_goes_left(rules: Rules, values: Floats, threshold: float) -> Flags:
    return values < threshold


@deviation(
    "logic",
    split.threshold,
    "Takes the lower neighbour as the threshold.",
    "Take (a+b)/2, and a only if that is not in [a, b).",
)
def lower_value_threshold(rules: Rules, a: float, b: float) -> float:
    return a


@deviation("logic", tree.depth_used_up, "Grows one level too many.", DEPTH)
def depth_one_more(rules: Rules, depth: int, max_depth: int) -> bool:
    return depth > max_depth


@deviation("logic", tree.depth_used_up, "Grows one level too few.", DEPTH)
def depth_one_less(rules: Rules, depth: int, max_depth: int) -> bool:
    return depth + 1 >= max_depth


@deviation(
    "logic",
    split.best_split,
    "Makes a leaf when the best split doesn't lower the impurity.",
    "Make the best split even with no gain.",
)
def stops_without_gain(
    rules: Rules, features: Floats, codes: Ints, names: list[Label]
) -> Split | None:
    best = split.best_split.specified(rules, features, codes, names)
    present, firsts, counts = np.unique(codes, return_index=True, return_counts=True)
    unsplit = split.gini(rules, counts[:, None], firsts[:, None], [names[i] for i in present])[0]
    return best if best is not None and best.impurity < unsplit else None


@deviation(
    "logic",
    tree.tree,
    "Rounds features and queries to float32.",
    "Keep them as doubles.",
    "scikit-learn",
)
def float32_features(
    rules: Rules, features: Floats, targets: Labels, max_depth: int | None, queries: Floats
) -> tuple[Json, Labels]:
    features, queries = floats(features.astype(np.float32)), floats(queries.astype(np.float32))
    return tree.tree.specified(rules, features, targets, max_depth, queries)
