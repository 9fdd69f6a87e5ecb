from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, example, refusal, schemas

from ... import shapes
from ...arithmetic.partitions import time_kfold


def run(count: int, splits: int) -> Json:
    return {"folds": [fold.json() for fold in time_kfold(count, splits)]}


def examples() -> Iterator[Example]:
    for slug, why, count, splits in (
        ("even", "Each fold trains on all earlier rows, and on no later one.", 8, 3),
        ("remainder", "The first training block takes the whole remainder: 5, 2, 2, 2.", 11, 3),
        ("single-rows", "7 div 4 is 1: each fold tests one row.", 7, 3),
        ("smallest", "Three rows make two folds.", 3, 2),
    ):
        yield example(slug, why, count=count, splits=splits)
    for slug, why, count, splits in (
        ("one-split", "splits must be at least 2.", 6, 1),
        ("nothing-to-train", "splits must be below count.", 3, 3),
        ("negative-count", "A count can't be negative.", -6, 2),
    ):
        yield refusal(slug, why, count=count, splits=splits)


def generate(draw: Draw) -> Input:
    count = draw.size(3)
    splits = draw.choice((1, count)) if draw.chance(4) else draw.integer(2, min(count - 1, 12))
    return {"count": count, "splits": splits}


OPERATION = Operation(
    name="time_kfold",
    profile="selection",
    summary="Folds that train on the past and test the block that follows.",
    uses=("echo",),
    input_schema=schemas.record(count=schemas.COUNT, splits=schemas.COUNT),
    output_schema=schemas.record(folds=shapes.FOLDS),
    function=run,
    examples=examples,
    generate=generate,
)
