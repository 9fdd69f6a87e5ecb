from collections.abc import Iterator

from conformance.suite import (
    AsStep,
    Draw,
    Example,
    Input,
    Json,
    Operation,
    example,
    refusal,
    schemas,
)

from ...arithmetic.folds import row_numbers
from ...arithmetic.generator import shuffle


def run(count: int, seed: int) -> Json:
    return {"order": shuffle(count, seed).tolist()}


def examples() -> Iterator[Example]:
    yield example("published", "Java gives 4, 8, 9, 6, 3, 5, 2, 1, 7, 0.", count=10, seed=0)
    yield example("last-swap", "The loop includes i = 1, which swaps here.", count=2, seed=4096)
    yield example("stays-put", "An item may be swapped with itself.", count=2, seed=0)
    yield example("other-seed", "The seed is used, and bounds pass 32.", count=40, seed=-7)
    yield example("wide-seed", "A seed is not cut to 32 bits.", count=6, seed=(1 << 40) + 1)
    yield example("one", "A loop from 0 down to 1 must not run.", count=1, seed=0)
    yield example("none", "A count of 0 is allowed.", count=0, seed=0)
    yield refusal("negative-count", "A count can't be negative.", count=-1, seed=0)


def generate(draw: Draw) -> Input:
    return {"count": -1 if draw.chance(2) else draw.size(0), "seed": draw.seed()}


OPERATION = Operation(
    name="shuffle",
    profile="core",
    summary="The numbers below `count`, in the order that `Collections.shuffle` leaves them.",
    uses=("random_ints",),
    input_schema=schemas.record(count=schemas.COUNT, seed=schemas.SEED),
    output_schema=schemas.record(order=schemas.ROW_NUMBERS),
    function=run,
    examples=examples,
    generate=generate,
    as_step=AsStep(
        shuffle,
        lambda count, seed: {"count": count, "seed": seed},
        lambda fields, output: row_numbers(output["order"], fields["count"]),
    ),
)
