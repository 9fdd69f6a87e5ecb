import math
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

from ...arithmetic.arrays import floats
from ...arithmetic.mean import MEAN


def run(values: list[float]) -> Json:
    return {"mean": float(MEAN.mean(floats(values)))}


def _of_many_sizes(draw: Draw) -> list[float]:
    """They nearly cancel, so that each rounding is hundreds of ULP of the sum."""
    values = [math.ldexp(draw.double(), draw.integer(0, 10)) for _ in range(12)]
    return draw.shuffled([*values, *(draw.double() - each for each in values)])


def examples() -> Iterator[Example]:
    draw = Draw.seeded(2)
    for slug, why, values in (
        ("tenths", "Adding from the right gives 0.19999999999999998.", [0.1, 0.2, 0.3]),
        ("whole-numbers", "Numbers may be spelt as integers; the division isn't whole.", [1, 2]),
        ("one", "The mean of one value is that value.", [0.1]),
        ("cancellation", "The 1 is lost. A compensated sum keeps it.", [1e16, 1.0, -1e16]),
        (
            "deep-cancellation",
            "Compensation keeps this 1; a wider sum doesn't.",
            [1e40, 1.0, -1e40],
        ),
        ("unsorted", "Sorting first, by value or size, loses the 1.", [1e16, -1e16, 1.0]),
        (
            "just-past-a-tie",
            "The two small terms are lost, even with compensation. An exact sum rounds up.",
            [1.0, 2.0**-53, 2.0**-106, 0.0],
        ),
        ("divides-once", "Multiplying by 1/3 gives 1.6666666666666665.", [1.0, 2.0, 2.0]),
        ("ten-tenths", "The sum is 0.9999999999999999; a wider one reaches 1.", [0.1] * 10),
        ("tiny", "Subnormal numbers are not flushed to zero.", [5e-324, 1.5e-323]),
        ("no-blocks", "Each 1 is lost by itself; a block of them is not.", [1e16, *[1] * 1100]),
        ("long", "No blocks or lanes in a long sum.", [draw.double() for _ in range(300)]),
        ("many-sizes", "Each order of adding gives a sum of its own.", _of_many_sizes(draw)),
    ):
        yield example(slug, why, values=values)
    yield refusal("empty", "No values have no mean.", values=[])


def generate(draw: Draw) -> Input:
    return {"values": draw.numbers(0 if draw.chance(2) else draw.size())}


OPERATION = Operation(
    name="mean",
    profile="core",
    summary="The sum from left to right, divided by the count.",
    uses=("echo",),
    input_schema=schemas.record(values=schemas.NUMBERS),
    output_schema=schemas.record(mean=schemas.NUMBER),
    function=run,
    examples=examples,
    generate=generate,
    order_only=("cancellation", "deep-cancellation", "unsorted"),
    as_step=AsStep(
        MEAN.average,
        lambda terms, _: {"values": terms.tolist()} if terms.ndim == 1 else None,
        lambda _, output: floats(output["mean"]),
    ),
)
