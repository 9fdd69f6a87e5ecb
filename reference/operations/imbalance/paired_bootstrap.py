from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, schemas

from ... import shapes
from ...arithmetic.arrays import Label
from ...arithmetic.bootstrap import Resampling, paired_bootstrap
from ...arithmetic.samples import given_sample
from .bootstrap import (
    LABELLED,
    MEASURED,
    RANKED,
    SCORING,
    drawn_sample,
)


def run(
    actual: Json,
    first: Json,
    second: Json,
    positive: Label | None,
    metric: str,
    **plan: Json,
) -> Json:
    before, after = (given_sample(actual, each, positive, metric) for each in (first, second))
    return paired_bootstrap(before, after, Resampling(**plan))


def _against(single: Input, second: Json) -> Input:
    fields = dict(single)
    return {
        "actual": fields.pop("actual"),
        "first": fields.pop("predicted"),
        "second": second,
        **fields,
    }


def examples() -> Iterator[Example]:
    better = _against(LABELLED, [*"1101010010001"])
    for slug, why, fields in (
        ("second-is-better", "Differences are second less first, and so positive here.", better),
        (
            "same-predictions",
            "Both are scored on the same resamples, so every figure is 0.",
            _against(LABELLED, LABELLED["predicted"]),
        ),
        ("one-resample", "mean is its difference; estimate is not.", {**better, "resamples": 1}),
        (
            "loss",
            "A loss is not negated, and mean is of the differences, in order.",
            _against(MEASURED, [2.2, 3.8, 6.1, 7.9, 10.7]),
        ),
        ("auc", "first and second are scores.", _against(RANKED, RANKED["predicted"][::-1])),
    ):
        yield Example(slug, why, fields)
    refused: tuple[tuple[str, str, Input], ...] = (
        ("short-first", "Each list has one item for each row.", {"first": ["1"]}),
        ("short-second", "Each list has one item for each row.", {"second": ["1"]}),
        ("no-resamples", "resamples must be at least 1.", {"resamples": 0}),
        ("full-confidence", "confidence must be below 1.", {"confidence": 1}),
    )
    for slug, why, changed in refused:
        yield Example(slug, why, {**better, **changed}, refused=True)


def generate(draw: Draw) -> Input:
    return drawn_sample(draw, "first", "second")


DIFFERENCE = schemas.record(
    estimate=schemas.NUMBER, mean=schemas.NUMBER, low=schemas.NUMBER, high=schemas.NUMBER
)

OPERATION = Operation(
    name="paired_bootstrap",
    profile="imbalance",
    summary="The difference between two models' scores, with its interval on shared resamples.",
    uses=("bootstrap", "mean"),
    input_schema=schemas.record(
        actual=shapes.TARGETS, first=shapes.TARGETS, second=shapes.TARGETS, **SCORING
    ),
    output_schema=DIFFERENCE,
    function=run,
    examples=examples,
    generate=generate,
)
