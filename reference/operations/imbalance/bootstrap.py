from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, schemas

from ... import shapes
from ...arithmetic.arrays import Label
from ...arithmetic.bootstrap import Resampling, bootstrap
from ...arithmetic.models import CLASSIFIER_METRICS, NUMBER_METRICS
from ...arithmetic.samples import given_sample
from .tables import two_classes


def run(actual: Json, predicted: Json, positive: Label | None, metric: str, **plan: Json) -> Json:
    return bootstrap(given_sample(actual, predicted, positive, metric), Resampling(**plan))


LABELLED: Input = {
    "actual": [*"1100010010001"],
    "predicted": [*"1001010000101"],
    "positive": "1",
    "metric": "f1",
    "resamples": 30,
    "confidence": 0.95,
    "seed": 0,
}
RANKED: Input = {
    **LABELLED,
    "predicted": [0.9, 0.4, 0.1, 0.6, 0.2, 0.8, 0.4, 0.3, 0.35, 0.1, 0.7, 0.2, 0.5],
    "metric": "auc",
}
MEASURED: Input = {
    **LABELLED,
    "actual": [2.1, 3.9, 6.4, 7.7, 10.3],
    "predicted": [2.4, 3.2, 6.5, 8.8, 10.1],
    "positive": None,
    "metric": "rmse",
}


def examples() -> Iterator[Example]:
    answered: tuple[tuple[str, str, Input], ...] = (
        ("f1", "The generator starts once, and each resample takes the next n draws.", {}),
        ("one-resample", "low and high are its score; estimate is of all rows.", {"resamples": 1}),
        ("precision", "A resample is scored as by classification.", {"metric": "precision"}),
        ("recall", "Another seed draws other rows.", {"metric": "recall", "seed": -3}),
        ("half-confidence", "Each tail has half of what is left: 25 and 75.", {"confidence": 0.5}),
        (
            "accuracy",
            "Accuracy counts equal labels, and 4 rows take nextInt's power-of-two path.",
            {
                "actual": [0, 1, 2, 2],
                "predicted": [0, 2, 1, 2],
                "positive": 0,
                "metric": "accuracy",
            },
        ),
        (
            "resample-without-positives",
            "Its F1 is 0. It is neither skipped nor drawn again.",
            {"actual": [*"100"], "predicted": [*"100"]},
        ),
        ("auc", "predicted are scores.", RANKED),
        (
            "rmse",
            "Errors are added in the order in which their rows were drawn.",
            {**MEASURED, "seed": 5},
        ),
        ("tail-from-percents", "tail is (100 - 100·0.9)/2.", {**MEASURED, "confidence": 0.9}),
        ("upper-tail", "The upper percent is 100 - tail.", {**MEASURED, "confidence": 0.233}),
    )
    for slug, why, changed in answered:
        yield Example(slug, why, {**LABELLED, **changed})
    refused: tuple[tuple[str, str, Input], ...] = (
        ("no-resamples", "resamples must be at least 1.", {"resamples": 0}),
        ("no-confidence", "confidence must be above 0.", {"confidence": 0}),
        ("full-confidence", "confidence must be below 1.", {"confidence": 1}),
        ("confidence-as-percent", "confidence is a share, such as 0.95.", {"confidence": 95}),
        ("unknown-metric", "A count is not a metric.", {"metric": "tp"}),
        ("loss-of-labels", "rmse goes with a null positive.", {**MEASURED, "positive": 1}),
        ("unequal-lengths", "Paired lists must be of one length.", {"predicted": ["1"]}),
        ("empty", "There is nothing to score.", {"actual": [], "predicted": []}),
        (
            "auc-of-one-class",
            "A resample that holds one class has no AUC.",
            {**RANKED, "actual": [*"10"], "predicted": [0.9, 0.1]},
        ),
    )
    for slug, why, changed in refused:
        yield Example(slug, why, {**LABELLED, **changed}, refused=True)


def drawn_plan(draw: Draw) -> Input:
    return {
        "resamples": 0 if draw.chance(2) else draw.integer(1, 12),
        "confidence": draw.choice((0.5, 0.8, 0.9, 0.95, 0.99)),
        "seed": draw.seed(),
    }


def drawn_sample(draw: Draw, *lists: str) -> Input:
    """With predictions under each name in `lists`."""
    metric = draw.choice(CLASSIFIER_METRICS + NUMBER_METRICS)
    count = draw.size(10 if metric == "auc" else 2)
    actual, positive = two_classes(draw, count, count // 3 + 1)
    numeric = metric in NUMBER_METRICS

    def predictions() -> list[Json]:
        if numeric or metric == "auc":
            return draw.numbers(count)
        return [draw.choice(actual) if draw.chance(50) else label for label in actual]

    return {
        "actual": draw.numbers(count) if numeric else actual,
        **{name: draw.miscounted(predictions()) for name in lists},
        "positive": None if numeric else positive,
        "metric": metric,
        **drawn_plan(draw),
    }


def generate(draw: Draw) -> Input:
    return drawn_sample(draw, "predicted")


PLAN = {"resamples": schemas.COUNT, "confidence": schemas.NUMBER, "seed": schemas.SEED}
SCORING = {"positive": schemas.nullable(shapes.LABEL), "metric": schemas.TEXT, **PLAN}
INTERVAL = schemas.record(estimate=schemas.NUMBER, low=schemas.NUMBER, high=schemas.NUMBER)

OPERATION = Operation(
    name="bootstrap",
    profile="imbalance",
    summary="A score, with a percentile interval from resampled rows.",
    uses=("random_ints", "classification", "regression", "roc", "percentile"),
    input_schema=schemas.record(actual=shapes.TARGETS, predicted=shapes.TARGETS, **SCORING),
    output_schema=INTERVAL,
    function=run,
    examples=examples,
    generate=generate,
)
