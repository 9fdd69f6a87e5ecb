from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, example, refusal, schemas

from ...arithmetic.generator import require_count, start


def run(seed: int, count: int) -> Json:
    require_count(count)
    return {"values": start(seed).doubles(count).tolist()}


def examples() -> Iterator[Example]:
    for slug, why, seed, count in (
        ("published", "Java's first value for seed 0 is 0.730967787376657.", 0, 1),
        ("two-states-each", "Each value takes 26 bits of one state and 27 of the next.", 42, 20),
        ("negative-seed", "A seed is read in two's complement.", -7, 3),
        ("large-seed", "Only a seed's low 48 bits count.", (1 << 52) + 42, 3),
        ("none", "A count may be 0.", 1, 0),
    ):
        yield example(slug, why, seed=seed, count=count)
    yield refusal("negative-count", "A count can't be negative.", seed=0, count=-1)


def generate(draw: Draw) -> Input:
    return {"seed": draw.seed(), "count": -1 if draw.chance(3) else draw.size(0)}


OPERATION = Operation(
    name="random_doubles",
    profile="imbalance",
    summary="Numbers from 0 up to 1, as `nextDouble` of `java.util.Random` gives them.",
    uses=("random_ints",),
    input_schema=schemas.record(seed=schemas.SEED, count=schemas.COUNT),
    output_schema=schemas.record(values=schemas.NUMBERS),
    function=run,
    examples=examples,
    generate=generate,
)
