from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, example, refusal, schemas

from ... import shapes
from ...arithmetic.partitions import holdout


def run(count: int, test_count: int, seed: int | None) -> Json:
    return holdout(count, test_count, seed).json()


def examples() -> Iterator[Example]:
    for slug, why, count, test_count, seed in (
        (
            "seed-zero",
            "The shuffle's first rows, 4, 8, 9, are tested. Nothing is sorted.",
            10,
            3,
            0,
        ),
        ("other-seed", "The seed is used.", 10, 3, 42),
        ("unshuffled", "With a null seed the last rows are tested.", 5, 2, None),
        ("one-to-train", "All rows but one may be held out.", 4, 3, 1),
        ("smallest", "One row on each side.", 2, 1, None),
    ):
        yield example(slug, why, count=count, test_count=test_count, seed=seed)
    for slug, why, count, test_count in (
        ("nothing-to-test", "test_count must be at least 1.", 5, 0),
        ("nothing-to-train", "test_count must be below count.", 5, 5),
        ("negative-test-count", "test_count doesn't count from the end.", 5, -1),
        ("negative-count", "A count can't be negative.", -5, 1),
    ):
        yield refusal(slug, why, count=count, test_count=test_count, seed=None)


def generate(draw: Draw) -> Input:
    count = draw.size(2)
    test_count = draw.choice((0, count)) if draw.chance(4) else draw.integer(1, count - 1)
    seed = None if draw.chance(20) else draw.seed()
    return {"count": count, "test_count": test_count, "seed": seed}


OPERATION = Operation(
    name="holdout",
    profile="selection",
    summary="One split into rows to train on and rows to test.",
    uses=("shuffle",),
    input_schema=schemas.record(
        count=schemas.COUNT, test_count=schemas.COUNT, seed=schemas.nullable(schemas.SEED)
    ),
    output_schema=shapes.FOLD,
    function=run,
    examples=examples,
    generate=generate,
)
