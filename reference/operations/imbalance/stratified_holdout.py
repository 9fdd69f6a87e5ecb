from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, example, refusal, schemas

from ... import shapes
from ...arithmetic import arrays
from ...arithmetic.arrays import Label
from ...arithmetic.strata import stratified_holdout


def run(labels: list[Label], test_count: int, seed: int) -> Json:
    return stratified_holdout(arrays.labels(labels), test_count, seed).json()


def examples() -> Iterator[Example]:
    for slug, why, marks, test_count, seed in (
        ("exact-shares", "Half of each class; sides keep the shuffled order.", "0000001111", 5, 0),
        ("largest-remainder", "Shares of 2.1 and 0.9 become 2 and 1.", "0000000111", 3, 0),
        ("tied-remainders", "The class first seen in the shuffled order wins.", "0000011111", 3, 3),
        ("tied-other-way", "Here that class has the smaller label.", "1111100000", 3, 3),
        ("equal-classes", "Rounding each class by itself would miss test_count.", "aabbcc", 2, 1),
        ("rare-class-untested", "A side may lack a class.", "0000000001", 2, 42),
        ("one-class", "Then the first rows of the order are tested.", "aaaaa", 2, 0),
        ("all-but-one", "test_count may be one less than the rows.", "0011", 3, -1),
    ):
        yield example(slug, why, labels=list(marks), test_count=test_count, seed=seed)
    integers = [10, 9, 10, -1, 9, 10, 10, -1, 9]
    yield example("integers", "Labels may be integers.", labels=integers, test_count=4, seed=5)
    words = ["cat", "mouse", "dog", "horse"]
    by_hash = "Tied remainders go by first appearance: not sorted, and not by hash."
    yield example("words", by_hash, labels=words, test_count=1, seed=0)
    for slug, why, marks, test_count in (
        ("nothing-tested", "test_count must be at least 1.", "0011", 0),
        ("everything-tested", "A row must be left to train on.", "0011", 4),
        ("empty", "There is nothing to split.", "", 1),
    ):
        yield refusal(slug, why, labels=list(marks), test_count=test_count, seed=0)


def generate(draw: Draw) -> Input:
    count = draw.size(2)
    return {
        "labels": draw.labels(count, draw.alphabet()),
        "test_count": draw.choice((0, count)) if draw.chance(4) else draw.integer(1, count - 1),
        "seed": draw.seed(),
    }


OPERATION = Operation(
    name="stratified_holdout",
    profile="imbalance",
    summary="One split, in which each class has its share of the test rows.",
    uses=("shuffle",),
    input_schema=schemas.record(labels=shapes.LABELS, test_count=schemas.COUNT, seed=schemas.SEED),
    output_schema=shapes.FOLD,
    function=run,
    examples=examples,
    generate=generate,
)
