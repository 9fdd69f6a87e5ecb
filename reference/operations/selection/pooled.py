from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, schemas

from ... import shapes
from ...arithmetic.pooled import pooled
from ..core import cross_validate
from ..core.cross_validate import LINE, STUMP, plain_folds
from ..imbalance import validated_models as imbalance
from . import problems
from .validated_models import RARE


def run(**fields: Json) -> Json:
    predictions, scores = pooled(*cross_validate.arguments(**fields))
    return {"predictions": predictions.values.tolist(), "scores": scores}


def examples() -> Iterator[Example]:
    def testing(*tests: list[int]) -> Input:
        folds = [{"train": [i for i in range(6) if i not in test], "test": test} for test in tests]
        return {"folds": folds}

    shuffled = {**LINE, **problems.measured(12, 1), "folds": plain_folds(12, 3, 0)}
    yield Example("rare-positives", "F1 is 1, though the mean of the folds' F1 is 2/3.", RARE)
    yield Example("line", "The RMSE of all rows is not the mean of the folds' RMSEs.", LINE)
    yield Example("row-order", "Predictions are listed and scored in row order.", shuffled)
    yield Example(
        "standardized",
        "Each fold fits its own scaler.",
        {**shuffled, "model": problems.SCALED_LINEAR},
    )
    yield Example(
        "train-order-votes",
        "train is taken as given: its order decides a tied leaf.",
        {
            **STUMP,
            "folds": [{"train": [2, 0], "test": [5, 4, 3]}, {"train": [0, 2], "test": [0, 1, 2]}],
        },
    )
    yield Example("one-metric", "Only the metrics asked for.", {**LINE, "metrics": ["mae"]})
    refused: tuple[tuple[str, str, Input], ...] = (
        ("untested-row", "Each row needs a prediction.", testing([0, 1], [2, 3, 4])),
        ("tested-twice", "No row may have two predictions.", testing([0, 1, 2], [2, 3, 4, 5])),
        ("twice-and-never", "Six tests are not six rows.", testing([0, 1, 2], [2, 3, 4])),
        ("no-folds", "There must be a fold.", testing()),
        ("index-too-large", "Rows are numbered from 0.", testing([1, 2, 3], [4, 5, 6])),
        ("unknown-metric", "There is no such metric.", {"metrics": ["happiness"]}),
        ("singular-fold", "One fold's refusal refuses all.", {"features": [[1]] * 6}),
    )
    for slug, why, changed in refused:
        yield Example(slug, why, {**LINE, **changed}, refused=True)
    yield from imbalance.examples()


def generate(draw: Draw) -> Input:
    width = draw.integer(1, 2)
    count = draw.size(width + 5)
    fields = problems.random_search(draw, count, width)
    model, metric = fields.pop("candidates")[0], fields.pop("metric")
    folds = draw.miscounted(problems.random_partition(draw, list(range(count))))
    return {**fields, "folds": folds, "model": model, "metrics": [metric]}


OPERATION = Operation(
    name="pooled",
    profile="selection",
    summary="Each row's out-of-fold prediction, and the scores of all of them together.",
    uses=("standardize", "tree", "linear", "classification", "regression"),
    input_schema=cross_validate.OPERATION.input_schema,
    output_schema=schemas.record(
        predictions=shapes.TARGETS, scores=schemas.by_name(schemas.NUMBER)
    ),
    function=run,
    examples=examples,
    generate=generate,
)
