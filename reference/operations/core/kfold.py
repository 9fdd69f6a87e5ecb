from collections.abc import Iterator

from conformance.suite import (
    AsStep,
    Draw,
    Example,
    Input,
    Json,
    Operation,
    OwnResult,
    example,
    refusal,
    require,
    schemas,
)

from ... import shapes
from ...arithmetic.arrays import Ints
from ...arithmetic.folds import given_folds, kfold, row_numbers
from ...arithmetic.generator import shuffle


def run(count: int, splits: int, seed: int | None) -> Json:
    return {"folds": [fold.json() for fold in kfold(count, splits, seed)]}


def own_order(fields: Input, folds: Json) -> Ints:
    """The shuffle that a port's folds were cut from."""
    order = [row for fold in folds for row in fold["test"]]
    require(fields["seed"] is not None, "nothing is shuffled")
    require(sorted(order) == list(range(fields["count"])), "the folds are no partition")
    return row_numbers(order, fields["count"])


def examples() -> Iterator[Example]:
    for slug, why, count, splits, seed in (
        ("unshuffled", "A null seed leaves the order alone; blocks are consecutive.", 4, 2, None),
        ("seven-in-three", "The first block gets the remainder: 3, 2, 2.", 7, 3, None),
        ("remainder-of-two", "Each of the first blocks gets one more: 3, 3, 2.", 8, 3, None),
        ("four-in-three", "Sizes 2, 1, 1: blocks of 2 would leave none for the last.", 4, 3, None),
        ("six-in-four", "Sizes 2, 2, 1, 1: no block is empty or missing.", 6, 4, None),
        ("eleven-in-five", "Sizes 3, 2, 2, 2, 2: blocks of 3 would make only four.", 11, 5, None),
        ("published", "The second fold trains on 4, 8, 3, 5, 2, 1, 7, 0, unsorted.", 10, 5, 0),
        ("eighteen-in-five", "The book's sizes: 4, 4, 4, 3, 3.", 18, 5, 0),
        ("other-seed", "The seed is used.", 9, 2, 42),
        ("wide-seed", "A seed is not cut to 32 bits.", 6, 2, (1 << 40) + 1),
        ("negative-seed", "Only null means unshuffled; -1 is a seed.", 6, 2, -1),
        ("leave-one-out", "splits may equal count.", 3, 3, 1),
        ("smallest", "Two rows in two folds.", 2, 2, None),
    ):
        yield example(slug, why, count=count, splits=splits, seed=seed)
    for slug, why, count, splits in (
        ("one-split", "splits must be at least 2.", 5, 1),
        ("no-splits", "splits must be at least 2.", 5, 0),
        ("more-splits-than-rows", "splits must be at most count.", 3, 4),
        ("negative-count", "A count can't be negative.", -4, 2),
    ):
        yield refusal(slug, why, count=count, splits=splits, seed=0)


def generate(draw: Draw) -> Input:
    count = draw.size(2)
    splits = draw.choice((1, count + 1)) if draw.chance(4) else draw.integer(2, min(count, 12))
    return {"count": count, "splits": splits, "seed": None if draw.chance(30) else draw.seed()}


OPERATION = Operation(
    name="kfold",
    profile="core",
    summary="Folds that test consecutive blocks of the shuffled rows.",
    uses=("shuffle",),
    input_schema=schemas.record(
        count=schemas.COUNT, splits=schemas.COUNT, seed=schemas.nullable(schemas.SEED)
    ),
    output_schema=schemas.record(folds=shapes.FOLDS),
    function=run,
    examples=examples,
    generate=generate,
    own_result=OwnResult("folds", shuffle, "shuffle", own_order, ("folds",)),
    as_step=AsStep(
        kfold,
        lambda count, splits, seed: {"count": count, "splits": splits, "seed": seed},
        lambda fields, output: given_folds(output["folds"], fields["count"]),
    ),
)
