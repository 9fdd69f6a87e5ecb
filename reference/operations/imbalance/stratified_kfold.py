from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, example, refusal, schemas

from ... import shapes
from ...arithmetic import arrays
from ...arithmetic.arrays import Label
from ...arithmetic.strata import stratified_kfold


def run(labels: list[Label], splits: int, seed: int | None) -> Json:
    folds = stratified_kfold(arrays.labels(labels), splits, seed)
    return {"folds": [fold.json() for fold in folds]}


def examples() -> Iterator[Example]:
    for slug, why, marks, splits, seed in (
        ("remainders-spread", "Sizes 3 and 3: remainders don't pile up.", "000111", 2, None),
        ("blocks", "A class's rows are cut into blocks, not dealt in turn.", "00001111", 2, None),
        ("first-seen-class", "Classes go by first appearance, not by label.", "111000", 2, None),
        ("interleaved", "Rows keep the order; they aren't grouped by class.", "01101001", 2, None),
        ("three-classes", "Dealing goes on through every class.", "aaaabbbbcccc", 3, None),
        ("rare-class", "A class may have fewer rows than there are folds.", "0000010", 3, None),
        ("shuffled", "One shuffle of all rows; neither side is sorted.", "0000000111", 3, 0),
        ("shuffled-classes", "First appearance is in the shuffled order.", "0001111222", 2, 0),
        ("leave-one-out", "splits may equal the number of rows.", "010", 3, 1),
    ):
        yield example(slug, why, labels=list(marks), splits=splits, seed=seed)
    integers = [10, 9, 10, -1, 9, 10, 9]
    yield example("integers", "Labels may be integers.", labels=integers, splits=2, seed=42)
    words = ["cat", "mouse", "dog", "horse", "dog", "dog"]
    by_hash = "Classes go by first appearance: not sorted, and not by hash."
    yield example("words", by_hash, labels=words, splits=3, seed=None)
    yield example("shuffled-words", by_hash, labels=words * 2, splits=3, seed=0)
    for slug, why, marks, splits in (
        ("one-split", "splits must be at least 2.", "0011", 1),
        ("more-splits-than-rows", "splits must be at most the number of rows.", "0011", 5),
        ("empty", "There is nothing to split.", "", 2),
    ):
        yield refusal(slug, why, labels=list(marks), splits=splits, seed=0)


def generate(draw: Draw) -> Input:
    count = draw.size(2)
    return {
        "labels": draw.labels(count, draw.alphabet()),
        "splits": draw.choice((1, count + 1)) if draw.chance(4) else draw.integer(2, min(count, 7)),
        "seed": None if draw.chance(30) else draw.seed(),
    }


OPERATION = Operation(
    name="stratified_kfold",
    profile="imbalance",
    summary="Folds whose sizes, and whose shares of each class, differ by at most one row.",
    uses=("shuffle",),
    input_schema=schemas.record(
        labels=shapes.LABELS, splits=schemas.COUNT, seed=schemas.nullable(schemas.SEED)
    ),
    output_schema=schemas.record(folds=shapes.FOLDS),
    function=run,
    examples=examples,
    generate=generate,
)
