from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, example, refusal, schemas

from ...arithmetic.arrays import floats
from ...arithmetic.summary import summary


def run(scores: list[float], weights: list[float]) -> Json:
    return summary(floats(scores), floats(weights))


def examples() -> Iterator[Example]:
    draw = Draw.seeded(6)
    for slug, why, scores in (
        ("steady", "The mean is 80; std is 3.16 and sample_std 3.54.", [75, 80, 85, 80, 80]),
        ("higher", "The mean is 84, and std is 3.74.", [80, 85, 90, 80, 85]),
        ("one", "One score has std 0 and a null sample_std.", [0.7]),
        ("two", "std divides by 2, and sample_std by 1.", [1, 3]),
        ("all-equal", "The mean is not quite 0.1, so std is not quite 0.", [0.1, 0.1, 0.1]),
        ("negative", "max does not start from 0, nor compare sizes.", [-2.5, -0.5, -10.0]),
        ("far-from-zero", "The mean square less the squared mean gives 0.", [1e9, 1e9 + 1]),
    ):
        yield example(slug, why, scores=scores, weights=[1] * len(scores))
    for slug, why, scores, weights in (
        ("fold-sizes", "Only weighted_mean uses the weights.", [0.9, 0.6, 0.75], [10, 2, 4]),
        ("zero-weight", "A score of weight 0 still counts elsewhere.", [9.0, 1.0, 2.0], [0, 1, 1]),
        ("divides-once", "Weights are not normalised first.", [0.7, 0.8, 0.9], [0.1, 0.2, 0.3]),
        (
            "long",
            "No blocks or lanes in a long sum.",
            [draw.double() for _ in range(150)],
            [draw.decimal(1, 99, -1) for _ in range(150)],
        ),
    ):
        yield example(slug, why, scores=scores, weights=weights)
    yield refusal("empty", "There must be a score.", scores=[], weights=[])
    for slug, why, weights in (
        ("unequal-lengths", "Each score needs one weight.", [1, 1, 1]),
        ("negative-weight", "A weight can't be negative.", [3, -1]),
        ("no-weight", "The weights can't all be 0.", [0, 0]),
    ):
        yield refusal(slug, why, scores=[0.5, 0.7], weights=weights)


def generate(draw: Draw) -> Input:
    count = draw.size()
    least, exponent = -1 if draw.chance(3) else 0, draw.choice((0, -1))
    weights = [draw.decimal(least, 20, exponent) for _ in range(count)]
    return {"scores": draw.numbers(count), "weights": draw.miscounted(weights)}


OPERATION = Operation(
    name="summary",
    profile="selection",
    summary="The mean, weighted mean, both standard deviations and range of scores.",
    uses=("mean",),
    input_schema=schemas.record(scores=schemas.NUMBERS, weights=schemas.NUMBERS),
    output_schema=schemas.record(
        mean=schemas.NUMBER,
        weighted_mean=schemas.NUMBER,
        std=schemas.NUMBER,
        sample_std=schemas.nullable(schemas.NUMBER),
        min=schemas.NUMBER,
        max=schemas.NUMBER,
    ),
    function=run,
    examples=examples,
    generate=generate,
)
