from collections.abc import Iterator

import numpy as np

from conformance.suite import Draw, Example, Input, Json, Operation, schemas

from ...arithmetic.arrays import floats
from ...arithmetic.sweep import sweep


def run(scores: list[float], positives: list[bool], thresholds: list[float]) -> Json:
    return sweep(floats(scores), np.array(positives, dtype=bool), floats(thresholds))


def _fields(scores: Json, marks: str, thresholds: Json) -> Input:
    positives = [mark == "1" for mark in marks]
    return {"scores": scores, "positives": positives, "thresholds": thresholds}


def examples() -> Iterator[Example]:
    four = [0.9, 0.6, 0.4, 0.2]
    answered: tuple[tuple[str, str, Json, str, Json], ...] = (
        ("trade-off", "Recall falls as the threshold rises.", four, "1010", [0.1, 0.3, 0.5, 0.7]),
        ("at-the-threshold", "A score equal to the threshold is positive.", four, "1010", [0.4]),
        ("one-double-below", "0.3 is below 0.1+0.2.", [0.3, 0.1 + 0.2], "11", [0.1 + 0.2]),
        ("above-all", "With no row called positive, precision and F1 are 0.", four, "1010", [1]),
        ("unsorted", "Thresholds keep their order and repeats.", four, "1010", [0.7, -1, 0.7, 0.3]),
        ("tied-scores", "Tied rows cross together.", [0.5, 0.2, 0.5, 0.5], "1001", [0.5, 0.51]),
        ("no-positives", "One class is not refused: recall is 0.", four, "0000", [0.5]),
        (
            "f1-from-rates",
            "F1 is taken from precision and recall, not from the counts.",
            list(range(9)),
            "110101101",
            list(range(9)),
        ),
        ("no-thresholds", "thresholds may be empty.", four, "1010", []),
    )
    for slug, why, *fields in answered:
        yield Example(slug, why, _fields(*fields))
    unequal = "Paired lists must be of one length."
    yield Example("unequal-lengths", unequal, _fields(four, "101", [0.5]), refused=True)
    yield Example("empty", "There is nothing to score.", _fields([], "", [0.5]), refused=True)


def generate(draw: Draw) -> Input:
    count = draw.size()
    numbers = draw.numbers(count + 3)
    return {
        "scores": numbers[:count],
        "positives": draw.miscounted([draw.chance(40) for _ in range(count)]),
        "thresholds": [draw.choice(numbers) for _ in range(draw.integer(0, 6))],
    }


OPERATION = Operation(
    name="sweep",
    profile="imbalance",
    summary="Precision, recall and F1 at each of the given thresholds.",
    uses=("classification",),
    input_schema=schemas.record(
        scores=schemas.NUMBERS, positives=schemas.BOOLEANS, thresholds=schemas.NUMBERS
    ),
    output_schema=schemas.record(
        precision=schemas.NUMBERS, recall=schemas.NUMBERS, f1=schemas.NUMBERS
    ),
    function=run,
    examples=examples,
    generate=generate,
)
