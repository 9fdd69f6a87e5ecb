from collections.abc import Iterator

from reference import schemas
from reference.arithmetic.arrays import Input, Json, Path
from reference.arithmetic.cross_validation import first_scores
from reference.arithmetic.evaluation import evaluate, prepare_folds
from reference.arithmetic.prepare import DATASETS
from reference.draw import Draw
from reference.operation import Example, Operation
from reference.operations.core import cross_validate, kfold, prepare
from reference.rules import Rules


def preview(rules: Rules, dataset: str, csv: str) -> Iterator[tuple[Path, Json]]:
    data, folds = prepare_folds(rules, dataset, csv)
    yield ("folds", 0, "test"), folds[0].test.tolist()
    yield from first_scores(rules, data, folds, DATASETS[dataset].model, DATASETS[dataset].metrics)


def examples() -> Iterator[Example]:
    """None: `evaluate/*` is the two runs of `walkthrough.py`, all that a book's port can print."""
    yield from ()


def generate(draw: Draw) -> Input:
    name = draw.choice(list(DATASETS))
    count = 4 if draw.chance(2) else draw.size(8)
    return {"dataset": name, "csv": prepare.random_table(draw, name, count)}


OPERATION = Operation(
    name="evaluate",
    profile="core",
    summary="The book's five-fold evaluation of a dataset, from CSV text to mean scores.",
    uses=("prepare", "kfold", "cross_validate"),
    input_schema=prepare.OPERATION.input_schema,
    output_schema=schemas.record(folds=schemas.FOLDS, **cross_validate.SCORES),
    function=evaluate,
    examples=examples,
    generate=generate,
    preview=preview,
    detail=("scores",),
    advice=kfold.OPERATION.advice,
)
