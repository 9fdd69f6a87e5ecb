import math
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
from ...arithmetic.elementary import LARGEST_EXPONENT, exp


def run(values: list[float]) -> Json:
    require(max(values, default=0) <= LARGEST_EXPONENT, "a result would overflow")
    return {"values": exp(floats(values)).tolist()}


def examples() -> Iterator[Example]:
    draw = Draw.seeded(7)
    answered: tuple[tuple[str, str, list[float]], ...] = (
        ("whole-numbers", "exp(0) is 1, and exp(1) is e.", [0, 1, -1, 2, 10]),
        (
            "not-the-platforms",
            "None of these results is the nearest double, which a platform's exp nearly always is.",
            [3.84, 5.273, -7.961, 2.441, -1.729, -355.24, 227.7],
        ),
        ("near-zero", "The result is 1, or just beside it.", [1e-300, 1.2e-16, -6e-17, 1e-9]),
        (
            "k-is-floored",
            "k is floor(t + 0.5), on both sides of 0; a cast to an integer truncates.",
            [0.3465735902799726, 0.34657359027997264, -0.3465735902799727, -0.5, -1.03, -1.7],
        ),
        (
            "k-on-a-tie",
            "k comes from a product, not a division by ln 2, and a half goes up.",
            [4.505456673639644, -13.516370020918933],
        ),
        ("largest", "2^1024 is no double, so scale in two steps.", [709.5, LARGEST_EXPONENT]),
        (
            "subnormal",
            "A subnormal result is kept, and scaling rounds it only once.",
            [-708.679933224821, -709.0620675437793, -710.1, -720, -740, -745.13],
        ),
        ("underflow", "These give 0, without k overflowing.", [-745.14, -746, -1e10, -1e308]),
        (
            "many",
            "Every term counts, and so does the order of the last additions.",
            [draw.decimal(-30000, 30000, -3) for _ in range(300)],
        ),
        ("empty", "values may be empty.", []),
    )
    for slug, why, values in answered:
        yield example(slug, why, values=values)
    past = math.nextafter(LARGEST_EXPONENT, math.inf)
    yield refusal("overflow", "The first value whose result is not finite.", values=[0, past])


def generate(draw: Draw) -> Input:
    scale = draw.choice((1e-8, 1, 1, 20, 20, 700))
    shift = draw.choice((-727, 700)) if scale == 20 and draw.chance(20) else 0
    return {"values": [draw.double() * scale + shift for _ in range(draw.size())]}


OPERATION = Operation(
    name="exp",
    profile="imbalance",
    summary="e to the power of each value, from the basic operations, within 1 ULP.",
    uses=("echo",),
    input_schema=schemas.record(values=schemas.NUMBERS),
    output_schema=schemas.record(values=schemas.NUMBERS),
    function=run,
    examples=examples,
    generate=generate,
)
