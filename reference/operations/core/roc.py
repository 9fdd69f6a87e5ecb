from collections.abc import Iterator

import numpy as np

from conformance.suite import Draw, Example, Input, Json, Operation, refusal, schemas

from ...arithmetic.arrays import floats
from ...arithmetic.roc import roc


def run(scores: list[float], positives: list[bool]) -> Json:
    curve = roc(floats(scores), np.array(positives, dtype=bool))
    points = zip(curve.thresholds, curve.fpr.tolist(), curve.tpr.tolist(), strict=True)
    return {
        "points": [{"threshold": t, "fpr": x, "tpr": y} for t, x, y in points],
        "auc": curve.auc,
    }


def examples() -> Iterator[Example]:
    published = [0.7, 0.2, 0.7, 0.4, 0.9, 0.4, 0.1, 0.7, 0.4, 0.2, 0.9, 0.55]
    draw = Draw.seeded(3)
    for slug, why, scores, marks in (
        ("perfect", "AUC 1. The first point's threshold is null.", [0.9, 0.1], "10"),
        ("reversed", "AUC 0: it is not flipped to be above 0.5.", [0.1, 0.9], "10"),
        ("all-tied", "Equal scores are one point: AUC 0.5.", [0.5] * 4, "1010"),
        ("ties", "Tied scores need not be neighbours: AUC 0.875.", [0.3, 0.1, 0.3, 0.8], "1001"),
        ("nearly-tied", "0.1+0.2 and 0.3 are two points.", [0.1 + 0.2, 0.3], "10"),
        ("tiny-scores", "No epsilon joins two scores.", [2e-300, 1e-300, 0], "101"),
        ("not-as-text", "Scores sort as numbers, of any sign.", [10.0, 9.0, -1.0, -2.0], "1010"),
        ("keeps-straight-runs", "Points on a straight line stay.", [5, 4, 3, 2, 1], "11100"),
        (
            "rates-come-first",
            "From the counts the area is 1/3; from the rates, one ULP more.",
            [4, 3, 2, 1],
            "0010",
        ),
        ("adds-the-heights", "y0 + y1 is not 2·y0 + (y1 - y0).", [2, 2, 2, 3], "1011"),
        (
            "many-points",
            "No blocks or lanes in a long sum of areas.",
            list(range(140)),
            "".join(Draw.seeded(i).choice("011") for i in range(140)),
        ),
        ("published", "AUC 0.7083..., the share of pairs in order.", published, "100110011001"),
        *(
            (
                f"trapezoids-of-{count}-rows",
                "Areas are added from the left, and come from the rounded rates, not from counts.",
                [draw.decimal(0, 20, -1) for _ in range(count)],
                "".join(draw.choice("001") for _ in range(count)),
            )
            for count in range(23, 60, 4)
        ),
    ):
        yield Example(slug, why, {"scores": scores, "positives": [mark == "1" for mark in marks]})
    one_class = "A curve needs both classes."
    yield refusal("only-positives", one_class, scores=[0.2, 0.8], positives=[True, True])
    yield refusal("only-negatives", one_class, scores=[0.2, 0.8], positives=[False, False])
    unequal = "Paired lists must be of one length."
    yield refusal("unequal-lengths", unequal, scores=[0.2, 0.8, 0.5], positives=[True, False])
    yield refusal("fewer-scores", unequal, scores=[0.2, 0.8], positives=[True, False, True])
    yield refusal("empty", "There is nothing to score.", scores=[], positives=[])


def generate(draw: Draw) -> Input:
    count = draw.size(2)
    positives = [draw.chance(50) for _ in range(count)]
    return {"scores": draw.numbers(count), "positives": draw.miscounted(positives)}


POINT = schemas.record(
    threshold=schemas.nullable(schemas.NUMBER), fpr=schemas.NUMBER, tpr=schemas.NUMBER
)

OPERATION = Operation(
    name="roc",
    profile="core",
    summary="The ROC curve, with one point for each distinct score, and the area under it.",
    uses=("echo",),
    input_schema=schemas.record(scores=schemas.NUMBERS, positives=schemas.BOOLEANS),
    output_schema=schemas.record(points=schemas.array(POINT), auc=schemas.NUMBER),
    function=run,
    examples=examples,
    generate=generate,
)
