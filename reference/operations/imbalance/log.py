import math
import sys
from collections.abc import Iterator

from conformance.suite import (
    Draw,
    Example,
    Input,
    Json,
    Operation,
    example,
    refusal,
    require,
    schemas,
)

from ...arithmetic.arrays import floats
from ...arithmetic.elementary import SQRT_HALF, log


def run(values: list[float]) -> Json:
    require(min(values, default=1) > 0, "a value is not above 0")
    return {"values": log(floats(values)).tolist()}


def examples() -> Iterator[Example]:
    draw = Draw.seeded(8)
    borders = (SQRT_HALF, 2 * SQRT_HALF, math.ldexp(SQRT_HALF, -29))
    answered: tuple[tuple[str, str, list[float]], ...] = (
        ("natural", "log(1) is 0, and the base is e.", [1, 2.718281828459045, 10]),
        (
            "not-the-platforms",
            "None of these results is the nearest double, which a platform's log nearly always is.",
            [0.701, 1.4081, 1.2775, 0.6985, 0.7029, 1.3999, 0.7858],
        ),
        ("powers-of-two", "f is 0, which leaves k times ln 2 in two parts.", [2, 0.5, 1024]),
        (
            "near-one",
            "A result near 0 keeps all its digits.",
            [math.nextafter(1, 2), math.nextafter(1, 0), 1.000001, 0.999],
        ),
        (
            "range-of-m",
            "m is at least 0.7071067811865476, and below twice that.",
            [x for at in borders for x in (math.nextafter(at, 0), at, math.nextafter(at, 2))],
        ),
        ("ten-terms", "An eleventh term would change this result.", [0.7027359]),
        ("subnormal", "Its exponent bits alone don't give k.", [5e-324, 1.5e-320, 2.2e-308]),
        ("largest", "k is 1024.", [sys.float_info.max]),
        (
            "many",
            "Every term counts, and so does the order of the last additions.",
            [draw.decimal(3000, 30000, -4) for _ in range(300)],
        ),
        ("empty", "values may be empty.", []),
    )
    for slug, why, values in answered:
        yield example(slug, why, values=values)
    yield refusal("zero", "The result would be minus infinity.", values=[1, 0])
    yield refusal("negative", "The result would be NaN.", values=[-1])


def generate(draw: Draw) -> Input:
    low, high = draw.choice(((-1, 0), (-1, 0), (-10, 10), (-1074, 1022)))
    values = [
        math.ldexp(1 + abs(draw.double()), draw.integer(low, high)) for _ in range(draw.size())
    ]
    return {"values": [*values, draw.choice((0, -1))] if draw.chance(3) else values}


OPERATION = Operation(
    name="log",
    profile="imbalance",
    summary="The natural logarithm of each value, from the basic operations, within 1 ULP.",
    uses=("echo",),
    input_schema=schemas.record(values=schemas.NUMBERS),
    output_schema=schemas.record(values=schemas.NUMBERS),
    function=run,
    examples=examples,
    generate=generate,
)
