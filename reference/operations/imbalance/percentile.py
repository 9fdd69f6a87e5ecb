from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, example, refusal, schemas

from ...arithmetic.arrays import floats
from ...arithmetic.percentile import percentile


def run(values: list[float], percents: list[float]) -> Json:
    return {"values": percentile(floats(values), floats(percents)).tolist()}


def examples() -> Iterator[Example]:
    answered: tuple[tuple[str, str, Json, Json], ...] = (
        ("interpolates", "1.75, 2.5 and 3.25: no rank is nearest.", [1, 2, 3, 4], [25, 50, 75]),
        ("ends", "100 is the largest value, which has no next.", [3, 1, 2], [0, 100]),
        ("sorts-as-numbers", "Values are sorted, and not as text.", [10, 9, -1, -2, 100], [25, 75]),
        ("one-value", "It is every percentile.", [0.7], [0, 2.5, 100]),
        ("ties", "Between equal values the result is exact.", [0.1, 0.1, 0.1, 0.7], [10, 35, 60]),
        ("unsorted-percents", "Percents keep their order.", [0, 8], [75, 25, 75]),
        (
            "order-of-operations",
            "The percent is divided first, and the step from a is added to a.",
            [0.1, 0.7, 1.9, 2.3, 5.9, 8.3, 9.7],
            [2.5, 5, 10, 15, 30, 45, 55, 60, 70, 80, 95, 97.5],
        ),
        ("no-percents", "percents may be empty.", [1], []),
    )
    for slug, why, values, percents in answered:
        yield example(slug, why, values=values, percents=percents)
    yield refusal("above-100", "A percent is at most 100.", values=[1, 2], percents=[100.5])
    yield refusal("negative", "A percent is at least 0.", values=[1, 2], percents=[50, -1])
    yield refusal("empty", "There is nothing to rank.", values=[], percents=[50])


def generate(draw: Draw) -> Input:
    def percent() -> float:
        if draw.chance(1):
            return draw.choice((-1, 101))
        return (
            draw.choice((0, 2.5, 50, 97.5, 100)) if draw.chance(40) else draw.decimal(0, 1000, -1)
        )

    percents = [percent() for _ in range(draw.integer(1, 5))]
    return {"values": draw.numbers(draw.size()), "percents": percents}


OPERATION = Operation(
    name="percentile",
    profile="imbalance",
    summary="Percentiles, by linear interpolation between the two nearest values.",
    uses=("echo",),
    input_schema=schemas.record(values=schemas.NUMBERS, percents=schemas.NUMBERS),
    output_schema=schemas.record(values=schemas.NUMBERS),
    function=run,
    examples=examples,
    generate=generate,
)
