"""The orders in which hash maps list their keys, and what they do to a port that counts labels.

A map is given its labels in order of first appearance. Integers are boxed as `Long`.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from conformance.suite import deviation

from ..arithmetic import split, strata, tree
from ..arithmetic.arrays import Ints, Label, Labels, whole_sum
from .tree import FIRST_APPEARANCE, FIRST_SEEN, most_frequent

Order: TypeAlias = Callable[[Ints, Ints, list[Label]], Ints]
"""`(sizes, firsts, names)`: by label and map, keys that rise as the map lists its labels."""

LINKED = " A LinkedHashMap keeps that order."
WORD = (1 << 32) - 1
ARRAY_MAP = 8
"""Up to so many keys, Clojure keeps them in the order in which they came."""


def _hash_code(label: Label) -> int:
    if isinstance(label, int):
        return (label ^ label >> 32) & WORD
    code = 0
    for unit in memoryview(label.encode("utf-16", "surrogatepass")[2:]).cast("H"):
        code = (31 * code + unit) & WORD
    return code


@lru_cache(1024)
def _java_hash(label: Label) -> int:
    code = _hash_code(label)
    return code ^ code >> 16


def java_order(sizes: Ints, firsts: Ints, names: list[Label]) -> Ints:
    """16 buckets, doubled whenever more than three quarters as many keys are in them.

    A bucket of more than eight keys is treated otherwise, but only chosen labels fill one.
    """
    buckets = np.full(len(sizes), 16)
    while (full := 4 * sizes > 3 * buckets).any():
        buckets[full] *= 2
    bucket = np.array([_java_hash(name) for name in names])[:, None] % buckets
    keys: Ints = (bucket << 32) + firsts
    return keys


def merged_order(sizes: Ints, firsts: Ints, names: list[Label]) -> Ints:
    """`merge` and `computeIfAbsent` add a key at the front of its bucket, and `put` at the end.

    They also double the buckets only at the next row, which is taken to come.
    """
    return java_order(sizes, -firsts, names)


def _murmur3(words: list[int]) -> int:
    def rotated(word: int, by: int) -> int:
        return (word << by | word >> (32 - by)) & WORD

    code = 0
    for word in words:
        code ^= rotated(word * 0xCC9E2D51 & WORD, 15) * 0x1B873593 & WORD
        code = (rotated(code, 13) * 5 + 0xE6546B64) & WORD
    code ^= 4 * len(words)
    code = (code ^ code >> 16) * 0x85EBCA6B & WORD
    code = (code ^ code >> 13) * 0xC2B2AE35 & WORD
    return code ^ code >> 16


@lru_cache(1024)
def _trie_path(label: Label) -> int:
    """Clojure's hash, as its trie reads it: five bits at a time, from the lowest."""
    words = [label & WORD, label >> 32 & WORD] if isinstance(label, int) else [_hash_code(label)]
    code = _murmur3(words) if any(words) else 0
    return sum((code >> 5 * level & 31) << 5 * (6 - level) for level in range(7))


def clojure_order(sizes: Ints, firsts: Ints, names: list[Label]) -> Ints:
    paths = np.array([_trie_path(name) for name in names])
    return np.where(sizes > ARRAY_MAP, paths[:, None], firsts)


def listed(order: Order, names: list[Label]) -> list[int]:
    """The places in `names`, as one map of them all lists them."""
    keys = order(np.array([len(names)]), np.arange(len(names))[:, None], names)
    return [int(place) for place in keys[:, 0].argsort()]


def _tied(order: Order, codes: Ints, names: list[Label]) -> list[Label]:
    """The most frequent labels, as a map of the votes lists them."""
    tied = most_frequent(codes, names)
    if len(tied) == 1:
        return tied
    seen = [names[code] for code in dict.fromkeys(codes.tolist())]
    return [seen[place] for place in listed(order, seen) if seen[place] in tied]


@deviation(
    "rounding",
    split.label_order,
    "Adds a Gini index's shares in the order of a Java HashMap's buckets.",
    FIRST_APPEARANCE + LINKED,
    "Java's HashMap",
)
def gini_in_hash_map_order(counts: Ints, firsts: Ints, names: list[Label]) -> Ints:
    return java_order(whole_sum(counts > 0), firsts, names)


@deviation(
    "logic",
    tree.vote,
    "Gives a tied leaf the label that a Java HashMap lists first.",
    FIRST_SEEN + LINKED,
    "Java's HashMap",
)
def hash_map_majority(codes: Ints, names: list[Label]) -> Label:
    return _tied(java_order, codes, names)[0]


@deviation(
    "logic",
    strata.classes,
    "Takes the classes in the order of a Java HashMap's buckets.",
    "Take them in order of first appearance in the shuffled order, as a LinkedHashMap does.",
    "Java's HashMap",
)
def classes_in_hash_map_order(labels: Labels) -> list[Ints]:
    classes = strata.classes.specified(labels)
    return [classes[i] for i in listed(java_order, [labels[rows[0]] for rows in classes])]


@deviation(
    "rounding",
    split.label_order,
    "Adds a Gini index's shares in the order of a HashMap that merge or groupingBy filled.",
    FIRST_APPEARANCE + LINKED,
    "Java's HashMap",
)
def gini_in_merged_map_order(counts: Ints, firsts: Ints, names: list[Label]) -> Ints:
    return merged_order(whole_sum(counts > 0), firsts, names)


@deviation(
    "logic",
    tree.vote,
    "Gives a tied leaf the first label of a HashMap that merge or groupingBy filled.",
    FIRST_SEEN + LINKED,
    "Java's HashMap",
)
def merged_map_majority(codes: Ints, names: list[Label]) -> Label:
    return _tied(merged_order, codes, names)[0]


@deviation(
    "rounding",
    split.label_order,
    "Adds a Gini index's shares as a Clojure map lists them: by hash, above 8 labels.",
    FIRST_APPEARANCE + " `distinct` gives that order.",
    "Clojure's frequencies",
)
def gini_in_clojure_map_order(counts: Ints, firsts: Ints, names: list[Label]) -> Ints:
    return clojure_order(whole_sum(counts > 0), firsts, names)


@deviation(
    "logic",
    tree.vote,
    "Gives a tied leaf the label that a Clojure map lists first: by hash, above 8 labels.",
    FIRST_SEEN,
    "Clojure's frequencies",
)
def clojure_map_majority(codes: Ints, names: list[Label]) -> Label:
    return _tied(clojure_order, codes, names)[0]


@deviation(
    "logic",
    tree.vote,
    "Gives a tied leaf the label that a Clojure map lists last: by hash, above 8 labels.",
    FIRST_SEEN + " max-key takes the last of equals.",
    "Clojure's max-key",
)
def max_key_majority(codes: Ints, names: list[Label]) -> Label:
    return _tied(clojure_order, codes, names)[-1]
