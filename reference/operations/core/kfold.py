from collections.abc import Iterator

from reference import schemas
from reference.arithmetic.arrays import Input, Json
from reference.arithmetic.folds import kfold
from reference.draw import Draw
from reference.operation import Example, Operation, example, refusal
from reference.rules import Rules


def run(rules: Rules, count: int, splits: int, seed: int | None) -> Json:
    return {"folds": [fold.json() for fold in kfold(rules, count, splits, seed)]}


def examples() -> Iterator[Example]:
    for slug, why, count, splits, seed in (
        ("unshuffled", "A null seed leaves the order alone; blocks are consecutive.", 4, 2, None),
        ("seven-in-three", "The first block gets the remainder: 3, 2, 2.", 7, 3, None),
        ("remainder-of-two", "Each of the first blocks gets one more: 3, 3, 2.", 8, 3, None),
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


OTHER_GENERATOR = (
    "The folds differ. If the port has another random generator, no replay can explain that; "
    "cross_validate takes folds as input, so that the rest can still be checked."
)

OPERATION = Operation(
    name="kfold",
    profile="core",
    summary="Folds that test consecutive blocks of the shuffled rows.",
    uses=("shuffle",),
    input_schema=schemas.record(
        count=schemas.COUNT, splits=schemas.COUNT, seed=schemas.nullable(schemas.SEED)
    ),
    output_schema=schemas.record(folds=schemas.FOLDS),
    function=run,
    examples=examples,
    generate=generate,
    advice={"folds": OTHER_GENERATOR},
)
