"""The cases of `tree` in which the order of labels or of tied rows decides.

Maps change their order as they grow: Scala's above 4 keys, Clojure's above 8 and Erlang's above 32.
Sorts do too: .NET's is stable up to 16 rows.
"""

from collections.abc import Iterable, Iterator, Sequence

from conformance.suite import Draw, Example

from ...arithmetic.arrays import Label
from .tree_cases import case

WORDS = Draw.WORDS
MANY = range(15552, 15552 + 33)
"""Erlang's hash keeps the ends of this run in place, so a port that sorts only its small maps
answers as one that always sorts, and keeps that explanation."""
TELLING_COUNTS = (1, 8, 6, 7, 3)
"""Of their 120 orders, only a swap of the first two gives the same Gini index."""


def _leaf(slug: str, why: str, targets: Sequence[Label]) -> Example:
    return case(slug, why, [0] * len(targets), targets)


def votes() -> Iterator[Example]:
    why = "The first seen wins, not the first or the last in sorted order or in a hash map."
    for slug, words in (
        ("tied-words", "cat mouse dog"),
        ("tied-words-of-four", "fish horse dog bird"),
        ("tied-words-in-one-bucket", "dog fish bird cat"),
        ("tied-words-late-in-one-bucket", "dog cat fish"),
        ("tied-words-beside-a-loser", "dog ant cat mouse mouse cat dog"),
    ):
        yield _leaf(slug, why, words.split())
    why = "The first seen wins, however many labels a map holds."
    yield _leaf("tied-vote-of-five", why, [WORDS[4], *WORDS[:4]])
    yield _leaf("tied-vote-of-nine", why, [*WORDS[4:9], *WORDS[:4]])
    yield _leaf("tied-vote-of-nine-integers", why, [4, 1, 7, 2, 9, 3, 8, 6, 5])
    yield _leaf("tied-vote-of-twelve", why, [*WORDS[1:], WORDS[0]])
    yield _leaf("tied-vote-of-thirty-three", why, [MANY[7], *MANY[:7], *MANY[8:]])


def _side(slug: str, why: str, names: Sequence[Label], counts: Iterable[int]) -> Example:
    """The one split has these labels on its left, and the first row alone on its right."""
    left = [name for name, count in zip(names, counts, strict=True) for _ in range(count)]
    return case(slug, why, [1] + [0] * len(left), [left[0], *left])


def shares() -> Iterator[Example]:
    why = "Shares are added in order of first appearance, however many labels a map holds."
    yield _side("shares-of-five-words", why, WORDS[:5], TELLING_COUNTS)
    yield _side("shares-of-nine-words", why, [*WORDS[1:9], WORDS[0]], [1] * 8 + [11])
    yield _side("shares-of-thirty-three", why, [*MANY[1:], MANY[0]], [1] * 32 + [56])
    yield _side("shares-of-thirty-three-rising", why, MANY, [20] + [1] * 32)
    for slug, how, listing in (
        ("sorted", "sorted", "bird cat dog horse mouse"),
        ("sorted-again", "sorted", "ant fish goat otter yak"),
        ("sorted-once-more", "sorted", "cat goat mouse wolf zebra"),
        ("put", "as `put` fills a HashMap", "horse mouse cat bird dog"),
        ("merged", "as `merge` fills a HashMap", "horse mouse fish cat dog"),
        ("merged-again", "as `merge` fills a HashMap", "mouse fish bird cat dog"),
    ):
        count_of = dict(zip(listing.split(), TELLING_COUNTS, strict=True))
        names = [word for word in WORDS if word in count_of]
        why = f"Shares that are added {how} give an impurity that hardly another order does."
        yield _side(f"shares-not-{slug}", why, names, [count_of[name] for name in names])
    why = "Rows with equal values keep their order, however many there are to sort."
    for times in (1, 2, 6):
        counts = [times * count for count in TELLING_COUNTS]
        yield _side(f"stable-sort-of-{25 * times + 1}", why, (3, 1, 4, 0, 2), counts)
    draw = Draw.seeded(7)
    for slug, kinds in (("four-words", 4), ("six-words", 6), ("twelve-words", 12)):
        yield case(
            slug,
            "Shares are added in order of first appearance: not sorted, and not by hash.",
            [draw.integer(0, 7) for _ in range(40)],
            draw.labels(40, WORDS[:kinds]),
            3,
        )
