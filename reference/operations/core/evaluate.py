from collections.abc import Iterator

from reference import schemas
from reference.arithmetic.arrays import Input, Json, Path
from reference.arithmetic.cross_validation import each_score
from reference.arithmetic.evaluation import evaluate, folds_of
from reference.arithmetic.prepare import DATASETS, prepare
from reference.draw import Draw
from reference.operation import Example, Operation
from reference.operations.core import cross_validate, kfold
from reference.operations.core.prepare import TABLE, random_table
from reference.rules import Rules


def preview(rules: Rules, dataset: str, csv: str) -> Iterator[tuple[Path, Json]]:
    folds = folds_of(rules, dataset, csv)
    yield ("folds", 0), folds[0].json()
    data = prepare(rules, dataset, csv)
    yield from each_score(rules, data, folds, DATASETS[dataset].model, DATASETS[dataset].metrics)


def examples() -> Iterator[Example]:
    """None: `evaluate/*` is the two runs of `walkthrough.py`, all that a book's port can print."""
    yield from ()


def generate(draw: Draw) -> Input:
    name = draw.choice(list(DATASETS))
    count = 4 if draw.chance(2) else draw.size(8)
    return {"dataset": name, "csv": random_table(draw, name, count)}


OPERATION = Operation(
    name="evaluate",
    profile="core",
    summary="The book's five-fold evaluation of a dataset, from CSV text to mean scores.",
    uses=("prepare", "kfold", "cross_validate"),
    input_schema=TABLE,
    output_schema=schemas.record(folds=schemas.FOLDS, **cross_validate.SCORES),
    function=evaluate,
    examples=examples,
    generate=generate,
    preview=preview,
    detail=("scores",),
    advice=kfold.OPERATION.advice,
)
