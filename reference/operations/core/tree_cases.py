"""The cases of `tree` for its leaves, its splits and its refusals."""

import math
from collections.abc import Iterator, Sequence

from conformance.suite import Draw, Example, Json

from ...arithmetic.arrays import Label


def case(
    slug: str,
    why: str,
    features: Sequence[Json],
    targets: Sequence[Label],
    max_depth: int | None = 1,
    queries: Sequence[Json] = (),
    refused: bool = False,
) -> Example:
    """A bare number stands for a row of one feature, and a string for a label a letter."""

    def table(values: Sequence[Json]) -> Json:
        return [row if isinstance(row, list) else [row] for row in values]

    fields = {"features": table(features), "targets": list(targets), "max_depth": max_depth}
    return Example(slug, why, {**fields, "queries": table(queries)}, refused)


def leaves() -> Iterator[Example]:
    yield case("pure", "Equal labels make a leaf.", [0, 1], "aa", None, [5])
    yield case("one-row", "One row is a leaf.", [0], [7], None, [5])
    yield case("depth-zero", "Depth 0 is a leaf: the most frequent.", [0, 1, 2], "abb", 0, [0])
    yield case("constant", "No feature has two values.", [[1, 2]] * 3, "abb", None, [[1, 2]])
    yield case("tied-vote", 'The first seen wins, though "0" sorts first.', [0, 0], "10", 1, [0])
    yield case("tied-vote-rising", "The first seen wins, not the largest.", [0, 0], [0, 1])
    yield case("tied-vote-late", "First seen, not first to reach the count.", [0] * 4, "abba")
    yield case("tied-vote-of-three", "First seen of the most frequent.", [0] * 7, "dbcaacb")
    yield case(
        "children-keep-row-order",
        "The left leaf is tied: b comes first by row, a first by feature.",
        [1, 0, 5, 6, 7],
        "baccc",
    )


def splits() -> Iterator[Example]:
    above_one = math.nextafter(1, 2)
    xor = [[0, 0], [0, 1], [1, 0], [1, 1]]
    yield case("midpoint", "A query on the threshold goes left.", [1, 2], "ab", 1, [1.25, 1.5, 2])
    yield case(
        "just-above-threshold",
        "One double above the threshold goes right; in float32 it would go left.",
        [1, 2],
        "ab",
        queries=[math.nextafter(1.5, 2)],
    )
    yield case(
        "above-a-large-threshold",
        "32 above the threshold goes right: beyond an epsilon, but lost in float32.",
        [2**30, 2**31],
        "ab",
        queries=[3 * 2**29 + 32],
    )
    yield case("halves-the-sum", "(a+b)/2 is not a + (b-a)/2.", [0.1, 0.7], "ab")
    yield case(
        "adjacent-doubles",
        "The midpoint rounds up to b, so the threshold is a.",
        [above_one, math.nextafter(above_one, 2)],
        "ab",
        queries=[above_one, math.nextafter(above_one, 2)],
    )
    yield case(
        "adjacent-doubles-no-depth-limit",
        "With b as the threshold both rows go left, and the same split is made for ever.",
        [above_one, math.nextafter(above_one, 2)],
        "ab",
        None,
    )
    yield case("near-values", "0.3 and 0.1+0.2 are two values.", [0.3, 0.1 + 0.2, 1], "abb")
    yield case("sum-overflows", "a+b is infinite, so the threshold is a.", [1e308, 1.7e308], "ab")
    yield case(
        "tiny-halves", "Halving each of a and b would round twice.", [5e-324, 2.5e-323], "ab"
    )
    yield case("sorts-as-numbers", "Not as text, and not by size.", [10, 9, -1, -20], "aaab")
    yield case("equal-neighbours", "No boundary lies between equal values.", [1, 1, 2], "abb")
    yield case("first-boundary", "Two boundaries tie, and the lower wins.", [0, 1, 2], "aba")
    yield case("first-feature", "Two features tie, and the first wins.", [[5, 0], [6, 1]], "ab")
    yield case("skips-constant", "Only the second feature can split.", [[3, 0], [3, 1]], "ab")
    yield case("last-of-many", "Every feature is tried.", [[0] * 12, [0] * 11 + [1]], "ab")
    yield case("zero-threshold", "A threshold of 0 is one.", [-1, 1], "ab", 1, [0, 0.5])
    yield case("sum-overflows-downward", "The threshold is a.", [-1.7e308, -1.6e308], "ab")
    yield case(
        "divides-before-comparing",
        "Two splits tie only once they are divided by n.",
        range(11),
        [2, 0, 0, 1, 0, 0, 2, 1, 2, 0, 1],
    )
    why = "A later split is better only by rounding, and wins: impurities have no epsilon."
    yield case("better-by-one-ulp", why, range(8), "aabaaaba")
    yield case("better-by-a-few-ulp", why, range(16), "aaabaaaaaaabaaaa")
    yield case("better-by-two-ulp", why, range(10), "aabaababab")
    yield case("tiny-values", "No epsilon joins two values.", [0, 2e-300], "ab", 1, [1.5e-300])
    yield case("all-but-pure", "One row in 200 is split off.", [0] * 199 + [1], [0] * 199 + [1])
    yield case("wide-labels", "Labels are not cut to 32 bits.", [0, 1], [1, (1 << 32) + 1])
    yield case("numeric-text", "Text is not read as a number.", [0, 1], ["1", "1.0"])
    yield case(
        "any-key", "An object's own keys are labels too.", [0] * 3, ["a", *["constructor"] * 2]
    )
    for slug, left in (
        ("six-shares", [1, 5, 1, 2, 6, 1, 3, 3, 6, 4]),
        ("eight-shares", [11, 4, 5, 4, 10, 0, 10, 9, 1, 4, 8, 7]),
    ):
        why = "A side's shares are added one by one, in no lanes."
        yield case(slug, why, [0] * len(left) + [1], [*left, 2])
    yield case(
        "shares-in-no-pairs",
        "Six shares, whose sum in pairs or halves is not their sum in four lanes.",
        [0] * 12 + [1],
        [0, 1, 2, 1, 3, 1, 1, 4, 5, 1, 4, 4, 9],
    )
    yield case("no-gain", "The first split gains nothing, and is made.", xor, "abba", 2, xor)
    yield case(
        "rounded-loss",
        "Rounding puts the split's impurity above the node's own, and it is made all the same.",
        [0] * 9 + [1] * 18,
        "abbcaccab" * 3,
    )
    yield case("depth-counts-splits", "Depth 2 is two levels.", range(6), "ababab", 2)
    yield case("no-depth-limit", "null grows until pure.", range(12), "ab" * 6, None, [3, 10])
    yield case("weighs-the-sides", "Sides count by their sizes.", range(7), "abaabbb")
    yield case("text-labels", "Labels are any text.", [0, 1, 2], ["い", "", "1"], None, [0, 1, 2])
    draw = Draw.seeded(6)
    for slug, count, kinds in (("five-labels", 24, 5), ("twelve-labels", 48, 12)):
        yield case(
            slug,
            "A side adds its labels' shares in order of first appearance, in its stably sorted "
            "rows. Each sort starts from the node's own order.",
            [[draw.integer(0, 3) for _ in range(3)] for _ in range(count)],
            draw.labels(count, "bacBedhgfkji"[:kinds]),
            3,
        )


def refusals() -> Iterator[Example]:
    yield case("negative-depth", "A depth can't be negative.", [0, 1], "ab", -1, refused=True)
    yield case("ragged", "Rows must be of one width.", [[0], [1, 2]], "ab", refused=True)
    yield case("wide-query", "Queries have the features' width.", [0, 1], "ab", 1, [[0, 1]], True)
    yield case("unequal-lengths", "Each row needs one label.", [0, 1], "aba", refused=True)
    yield case("fewer-targets", "Each row needs one label.", [0, 1, 2], "ab", refused=True)
    yield case("short-row", "Rows must be of one width.", [[0, 1], [1]], "ab", refused=True)
    pairs = [[0, 0], [1, 0]]
    yield case("narrow-query", "Every query has that width.", pairs, "ab", 1, [[0, 0], [1]], True)
    yield case("empty", "There is nothing to fit.", [], "", refused=True)
