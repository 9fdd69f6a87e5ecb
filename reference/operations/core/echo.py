import math
from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, example, schemas


def run(value: Json) -> Json:
    return {"value": value}


def examples() -> Iterator[Example]:
    yield example("integer", "The smallest exchange: start here.", value=1)
    yield example(
        "seventeen-digits",
        "Printing 16 digits or fewer, or through float32, gives another number.",
        value=[0.30000000000000004, 1.2345678901234567, 7730.457421687023],
    )
    draw = Draw.seeded(1)
    yield example(
        "many-doubles",
        "A parser that multiplies by a power of ten is one ULP off on some of these.",
        value=[math.ldexp(draw.double(), draw.integer(-70, 70)) for _ in range(100)],
    )
    yield example(
        "extremes",
        "The smallest and largest doubles, and ones that parsers are known to misround.",
        value=[5e-324, 2.225073858507201e-308, 1.7976931348623157e308, 1e23, 8.41e21, 1e-07],
    )
    yield example(
        "wide-integers",
        "Seeds need 53 bits, so integers must not pass through 32.",
        value=[0, -1, 2147483648, -4294967297, 9007199254740991],
    )
    yield example(
        "types-stay-apart",
        'true, 1 and "1" are three values, and so are false, 0 and null.',
        value=[True, 1, "1", False, 0, None, "", "null", "1e3", "09"],
    )
    yield example(
        "text",
        "Requests spell these with escapes, the last as a surrogate pair. Answers are UTF-8.",
        value=["正解率（F値）", 'a "quote", a \\ and a /', "\b\f\n\r\t", "é", "e\u0301", "𠮷"],
    )
    yield example(
        "nesting",
        "An empty list is not an empty object, and a key that looks like a number is text.",
        value={"list": [], "object": {}, "1": [[0.5], {"0": None}]},
    )
    yield Example(
        "long-line",
        "The request and the answer are lines of 100 KiB. Go's bufio.Scanner stops at 64 KiB.",
        {"value": [f"{number:03} {'.' * 996}" for number in range(102)]},
        part="long",
    )


def _text(draw: Draw) -> str:
    return "".join(
        draw.choice('a1e-. "\\/{}[],:\n\t\x01\x7fé正\u2028𠮷') for _ in range(draw.integer(0, 5))
    )


def _value(draw: Draw, depth: int) -> Json:
    if depth and draw.chance(60):
        items = [_value(draw, depth - 1) for _ in range(draw.integer(0, 4))]
        return items if draw.chance(60) else {_text(draw): item for item in items}
    anywhere = math.ldexp(draw.double(), draw.integer(-1074, 1023)) + 0.0
    return draw.choice((anywhere, anywhere, draw.seed(), _text(draw), None, draw.chance(50)))


def generate(draw: Draw) -> Input:
    return {"value": draw.numbers(draw.size()) if draw.chance(60) else _value(draw, 3)}


OPERATION = Operation(
    name="echo",
    profile="core",
    summary="The value, unchanged. Tells faults of parsing and printing from arithmetic.",
    uses=(),
    input_schema=schemas.record(value=schemas.ANY),
    output_schema=schemas.record(value=schemas.ANY),
    function=run,
    examples=examples,
    generate=generate,
)
