from collections.abc import Iterator

import numpy as np

from conformance.suite import Draw, Example, Input, Json, Operation, example, refusal, schemas

from ...arithmetic.generator import require_count, start

LARGEST_BOUND = (1 << 31) - 1


def run(seed: int, bound: int, count: int) -> Json:
    require_count(count)
    return {"values": start(seed).ints(np.full(count, bound))[0].tolist()}


def examples() -> Iterator[Example]:
    for slug, why, seed, bound, count in (
        ("published", "Java gives 60, 48, 29, 47, 15.", 0, 100, 5),
        ("power-of-two", "A power of two takes the high bits, not the remainder.", 0, 16, 8),
        ("largest-power-of-two", "bound·bits needs 61 bits here.", 3, 1 << 30, 8),
        ("rejection", "About half of the draws are rejected.", 0, (1 << 30) + 1, 8),
        ("rare-rejection", "One draw in 15 is rejected.", 1, 2_000_000_000, 40),
        ("rejection-at-the-limit", "The loop's test comes to exactly 2^31.", 0, 715827883, 8),
        ("largest-bound", "Shows all 31 bits: products beyond 2^53 too.", 42, LARGEST_BOUND, 8),
        ("bound-one", "Every value is 0.", 7, 1, 3),
        ("negative-seed", "A seed is read in two's complement.", -1, 1000, 5),
        ("wide-seed", "Bits 32 to 47 of the seed count.", 123456789012345, 1000, 5),
        ("widest-seed", "Bits from 48 up are dropped.", (1 << 52) - 3, 1000, 5),
        ("wide-negative-seed", "Both of those at once.", -4321098765432109, 1000, 5),
        ("none", "A count of 0 is allowed.", 0, 10, 0),
    ):
        yield example(slug, why, seed=seed, bound=bound, count=count)
    yield refusal("negative-count", "A count can't be negative.", seed=0, bound=10, count=-1)


def generate(draw: Draw) -> Input:
    bounds = (draw.integer(1, 100), 1 << draw.integer(0, 30), draw.integer(1, LARGEST_BOUND))
    count = -1 if draw.chance(2) else draw.size(0)
    return {"seed": draw.seed(), "bound": draw.choice(bounds), "count": count}


OPERATION = Operation(
    name="random_ints",
    profile="core",
    summary="Draws of `java.util.Random.nextInt(bound)`.",
    uses=(),
    input_schema=schemas.record(
        seed=schemas.SEED,
        bound={"type": "integer", "minimum": 1, "maximum": LARGEST_BOUND},
        count=schemas.COUNT,
    ),
    output_schema=schemas.record(values=schemas.array(schemas.INTEGER)),
    function=run,
    examples=examples,
    generate=generate,
)
