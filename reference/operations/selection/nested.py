from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, Parts, schemas

from ...arithmetic.arrays import floats
from ...arithmetic.mean import MEAN
from ...arithmetic.nested import nested
from ...arithmetic.selection import Selected, select
from . import problems
from .problems import LINEAR, SCALED_LINEAR, trees


def run(outer_splits: int, inner_splits: int, seed: int | None, **fields: Json) -> Json:
    by_fold = list(nested(problems.given_contest(**fields), outer_splits, inner_splits, seed))
    scores = [each.test_score for each in by_fold]
    return {
        "inner_means": [each.means for each in by_fold],
        "choices": [each.choice for each in by_fold],
        "scores": scores,
        "mean": float(MEAN.mean(floats(scores))),
        "fits": sum(each.fits for each in by_fold),
    }


def outer_fold(fields: Input, number: int, selected: Selected) -> Parts:
    return {("inner_means", number): selected.means, ("scores", number): selected.test_score}


def thousand_rows() -> Input:
    search = {"candidates": trees(1, 3), "metric": "f1"}
    return {**problems.labelled(1000, 1), **search, "outer_splits": 5, "inner_splits": 5, "seed": 0}


def examples() -> Iterator[Example]:
    labels: Input = {
        **problems.labelled(22, 2),
        "candidates": trees(1, 2),
        "metric": "accuracy",
        "outer_splits": 3,
        "inner_splits": 2,
        "seed": 0,
    }
    numbers: Input = {
        **labels,
        **problems.measured(14, 4),
        "candidates": [LINEAR, SCALED_LINEAR],
        "metric": "mae",
        "inner_splits": 3,
    }
    for slug, why, fields in (
        (
            "five-by-five",
            "Two candidates, and a refit in each outer fold: 55 fits.",
            {**labels, "outer_splits": 5, "inner_splits": 5},
        ),
        ("own-choices", "Each outer fold makes its own choice.", labels),
        ("unshuffled", "A null seed shuffles at neither level.", {**labels, "seed": None}),
        ("other-seed", "Each kfold starts afresh from the same seed.", {**numbers, "seed": 42}),
        ("loss", "Inner folds are positions in the outer train; a loss is minimised.", numbers),
        (
            "standardized",
            "Each inner fit and each refit has its own scaler.",
            {**numbers, "candidates": [SCALED_LINEAR], "seed": None},
        ),
        (
            "most-inner-splits",
            "The smallest outer train has 9 rows, so 9 inner folds fit.",
            {**numbers, "candidates": [LINEAR], "inner_splits": 9, "seed": None},
        ),
    ):
        yield Example(slug, why, fields)
    yield Example("thousand-rows", "55 fits on 1000 rows.", thousand_rows(), part="thousand-rows")
    refused: tuple[tuple[str, str, Input], ...] = (
        ("one-outer-split", "As for kfold.", {"outer_splits": 1}),
        ("one-inner-split", "As for kfold.", {"inner_splits": 1}),
        ("too-many-inner-splits", "The smallest outer train has 9 rows.", {"inner_splits": 10}),
        ("no-candidates", "There must be a candidate.", {"candidates": []}),
        ("unequal-lengths", "Each row needs one target.", {"targets": [*numbers["targets"], 1]}),
    )
    for slug, why, changed in refused:
        yield Example(slug, why, {**numbers, "seed": None, **changed}, refused=True)


def generate(draw: Draw) -> Input:
    width = draw.integer(1, 2)
    return {
        **problems.random_search(draw, draw.size(2 * width + 7), width),
        "outer_splits": draw.integer(2, 4),
        "inner_splits": 1 if draw.chance(3) else draw.integer(2, 3),
        "seed": None if draw.chance(30) else draw.seed(),
    }


OPERATION = Operation(
    name="nested",
    profile="selection",
    summary="A selection within each outer fold, scored on that fold's test rows.",
    uses=("kfold", "select"),
    input_schema=schemas.record(
        **problems.FIELDS,
        outer_splits=schemas.COUNT,
        inner_splits=schemas.COUNT,
        seed=schemas.nullable(schemas.SEED),
    ),
    output_schema=schemas.record(
        inner_means=schemas.array(schemas.NUMBERS),
        choices=schemas.array(schemas.INTEGER),
        scores=schemas.NUMBERS,
        mean=schemas.NUMBER,
        fits=schemas.INTEGER,
    ),
    function=run,
    examples=examples,
    generate=generate,
    previews={select: outer_fold},
)
