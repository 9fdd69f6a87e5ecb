import math
from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, example, refusal, schemas

from ...arithmetic.fixed import fixed


def run(value: float, places: int) -> Json:
    return {"text": fixed(float(value), places)}


def examples() -> Iterator[Example]:
    for slug, why, value, places in (
        ("pads", "Trailing zeros stay.", 0.56, 4),
        ("whole-number", "A number may be spelt as an integer.", 503, 2),
        ("tie-down", "0.125 is an exact tie, and goes to the even 0.12.", 0.125, 2),
        ("tie-up", "0.375 is an exact tie, and goes to the even 0.38.", 0.375, 2),
        ("negative-tie", "Ties go to even below zero too.", -0.125, 2),
        ("below-a-tie", "The double is 2.67499..., though times 100 it rounds to 267.5.", 2.675, 2),
        ("also-below-a-tie", "The double is 1.00499..., though it prints as 1.005.", 1.005, 2),
        ("scales-below-a-tie", "It prints as 1.015, and times 100 as 101.4999....", 1.015, 2),
        ("one-double-below-a-tie", "Its first 15 digits are a tie.", math.nextafter(0.375, 0), 2),
        ("above-a-tie", "The double is 0.02500...01, so it goes up.", 0.025, 2),
        ("rounds-once", "Rounding to three places first would give 0.14.", 0.1349, 2),
        ("carry", "Rounding carries into the whole part.", 9.9996, 3),
        ("no-places", "No point, and a tie goes to even.", 2.5, 0),
        ("negative-zero", "The sign stays when the digits are all 0.", -0.001, 2),
        ("negative-zero-without-places", "The sign stays here too.", -0.4, 0),
        ("negative-tie-to-zero", "The sign stays when a tie goes to 0.", -0.5, 0),
        ("negative-rounds-away", "Less than 0.01 in size, it gives -0.01.", -0.007, 2),
        ("many-leading-zeros", "Small values keep their digits.", 1e-11, 12),
        ("three-hundred-digits", "No integer type of fixed width holds this.", 1e300, 0),
        ("zero", "Zero has no sign.", 0.0, 1),
        ("tiny", "Never an exponent.", 1.5e-07, 8),
        ("huge", "Every digit of the exact value.", 1e23, 1),
        ("exact-digits", "Digits beyond the 17th are the double's own.", 0.1, 30),
    ):
        yield example(slug, why, value=value, places=places)
    yield refusal("negative-places", "places can't be negative.", value=12.5, places=-1)


def generate(draw: Draw) -> Input:
    places = draw.integer(0, 20 if draw.chance(10) else 4)
    odd = 2 * draw.integer(-999, 999) + 1
    ties = (math.ldexp(odd, -places - 1), float(f"{5 * odd}e{-places - 1}"))
    value = draw.choice((*ties, *draw.numbers(1)))
    if draw.chance(15):
        value = math.nextafter(ties[0], draw.choice((-math.inf, math.inf)))
    elif draw.chance(10):  # Every digit may be 0, or all but the last.
        value = draw.decimal(-19, 19, -places - 1)
    if draw.chance(8):  # Where a language's own formatting turns to exponents, or gives up.
        value = math.ldexp(draw.double(), draw.choice((-1040, -70, -20, 53, 72, 1000))) + 0.0
    return {"value": value, "places": -1 if draw.chance(2) else places}


OPERATION = Operation(
    name="fixed",
    profile="core",
    summary="A number's exact value rounded to decimals, ties to even, as text.",
    uses=("echo",),
    input_schema=schemas.record(value=schemas.NUMBER, places={"type": "integer", "maximum": 1100}),
    output_schema=schemas.record(text=schemas.TEXT),
    function=run,
    examples=examples,
    generate=generate,
)
