from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, OwnResult, Parts, schemas

from ... import shapes
from ...arithmetic import folds
from ...arithmetic.cross_validation import score_fold
from ...arithmetic.evaluation import evaluate
from ...arithmetic.prepare import DATASETS
from . import cross_validate
from .prepare import TABLE, random_table


def first_fold(fields: Input, number: int, result: list[folds.Fold]) -> Parts:
    return {("folds", 0): result[0].json()}


def own_folds(fields: Input, given: Json) -> list[folds.Fold]:
    return folds.given_folds(given, fields["csv"].removesuffix("\n").count("\n"))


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
    output_schema=schemas.record(folds=shapes.FOLDS, **cross_validate.SCORES),
    function=evaluate,
    examples=examples,
    generate=generate,
    own_result=OwnResult("folds", folds.kfold, "kfold", own_folds, ("scores", "mean")),
    previews={folds.kfold: first_fold, score_fold: cross_validate.fold_scores},
)
