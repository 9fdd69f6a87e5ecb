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

from ... import shapes
from ...arithmetic.arrays import Label, labels
from ...arithmetic.metrics import Confusion, classification
from ...arithmetic.models import LABEL_METRICS


def run(actual: list[Label], predicted: list[Label], positive: Label) -> Json:
    return classification(labels(actual), labels(predicted), positive)


def examples() -> Iterator[Example]:
    cases: tuple[tuple[str, str, Json, Json, Label], ...] = (
        ("precision-is-not-recall", "Precision is 1 and recall 0.5.", [1, 1, 0], [1, 0, 0], 1),
        ("strict-labels", '1 is not "1": one false positive, accuracy 0.', [1], ["1"], "1"),
        ("strict-positive", 'With positive 1, "1" is negative.', ["1", 1], ["1", "1"], 1),
        ("three-labels", "c called b is a true negative, yet wrong.", [*"abc"], [*"aab"], "a"),
        ("negatives-swapped", "Both are true negatives: accuracy 0.", [2, 3], [3, 2], 1),
        ("zero-is-positive", "The positive label may be 0.", [0, 0, 1, 2], [0, 1, 1, 0], 0),
        ("exact-text", "Case and spaces count.", ["a", "A", "a "], ["a", "a", "a"], "a"),
        ("numeric-text", "Text is not read as a number.", ["1", "01", "1.0"], ["1"] * 3, "1"),
        ("unnormalised", "Two spellings of é differ.", ["é", "e\u0301"], ["é", "é"], "é"),
        ("wide-labels", "Labels are not cut to 32 bits.", [1, (1 << 32) + 1], [1, 1], 1),
        ("none-called", "Precision is 0/0, which gives 0.", [1, 0], [0, 0], 1),
        ("none-actual", "Recall is 0/0, which gives 0.", [0, 0], [1, 0], 1),
        ("positive-unseen", "A positive label that never occurs is allowed.", [0], [0], 1),
        ("all-wrong", "F1 is 0/0 although precision and recall are not.", [1, 0], [0, 1], 1),
        (
            "f1-from-shares",
            "F1 comes from the rounded precision and recall, not from the counts.",
            [1, 1, 1, 1, 1],
            [1, 0, 0, 0, 0],
            1,
        ),
        (
            "f1-order",
            "The product comes first, then one division: no reciprocals.",
            [1] * 8 + [0] * 2,
            [1] * 3 + [0] * 5 + [1] * 2,
            1,
        ),
        (
            "accuracy-divides",
            "Accuracy is right/n, not 1 - wrong/n or right·(1/n).",
            [1] * 10,
            [1] * 3 + [0] * 7,
            1,
        ),
        (
            "all-called-healthy",
            "5 of 100 are ill: accuracy 0.95, recall 0.",
            ["ill"] * 5 + ["well"] * 95,
            ["well"] * 100,
            "ill",
        ),
    )
    for slug, why, actual, predicted, positive in cases:
        yield example(slug, why, actual=actual, predicted=predicted, positive=positive)
    unequal = "Paired lists must be of one length."
    yield refusal("fewer-predicted", unequal, actual=[1, 0], predicted=[1], positive=1)
    yield refusal("more-predicted", unequal, actual=[1], predicted=[1, 0], positive=1)
    yield refusal("empty", "There is nothing to score.", actual=[], predicted=[], positive=1)


def generate(draw: Draw) -> Input:
    count = draw.size()
    alphabet = (1, "1", 0, "0") if draw.chance(20) else draw.alphabet()
    return {
        "actual": draw.labels(count, alphabet),
        "predicted": draw.miscounted(draw.labels(count, alphabet)),
        "positive": draw.choice(alphabet),
    }


OPERATION = Operation(
    name="classification",
    profile="core",
    summary="The confusion counts, accuracy, precision, recall and F1 of predicted labels.",
    uses=("echo",),
    input_schema=schemas.record(
        actual=shapes.LABELS, predicted=shapes.LABELS, positive=shapes.LABEL
    ),
    output_schema=schemas.record(
        **dict.fromkeys(Confusion._fields, schemas.INTEGER),
        **dict.fromkeys(LABEL_METRICS, schemas.NUMBER),
    ),
    function=run,
    examples=examples,
    generate=generate,
    as_step=AsStep(
        classification,
        lambda a, p, positive: {
            "actual": a.tolist(),
            "predicted": p.tolist(),
            "positive": positive,
        },
        lambda _, output: output,
    ),
)
