from collections.abc import Iterator

import numpy as np

from conformance.suite import Draw, Example, Input, Json, Operation, require, schemas

from ... import shapes
from ...arithmetic.folds import Fold, given_folds, kfold
from ...arithmetic.partitions import holdout
from ...arithmetic.selection import select
from . import problems
from .problems import LINEAR, SCALED_LINEAR, trees


def run(folds: Json, holdout: Input, **fields: Json) -> Json:
    contest = problems.given_contest(**fields)
    count = len(contest.data.features)
    given, (split,) = given_folds(folds, count), given_folds([holdout], count)
    development = np.bincount(split.train, minlength=count) > 0
    require(not development[split.test].any(), "a held-out row is also a development row")
    for fold in given:
        require(development[np.concatenate(fold)].all(), "a fold leaves the development rows")
    return select(contest, given, split)._asdict()


def split(count: int, test_count: int, splits: int) -> Input:
    held = holdout(count, test_count, 0)
    positions = kfold(len(held.train), splits, None)
    folds = [Fold(held.train[fold.train], held.train[fold.test]).json() for fold in positions]
    return {"holdout": held.json(), "folds": folds}


def thousand_rows() -> Input:
    contest = {"candidates": trees(1, 2, 3, 5), "metric": "f1"}
    return {**problems.labelled(1000, 1), **contest, **split(1000, 200, 5)}


def examples() -> Iterator[Example]:
    labels: Input = {
        **problems.labelled(30, 3),
        **split(30, 7, 5),
        "candidates": trees(0, 2),
        "metric": "accuracy",
    }
    numbers: Input = {
        **problems.measured(14, 3),
        **split(14, 3, 3),
        "candidates": [LINEAR, SCALED_LINEAR],
        "metric": "rmse",
    }
    step: Input = {
        "features": [[x] for x in (1, 7, 2, 8, 3, 9, 4, 6, 1.5, 8.5)],
        "targets": [*"ababababba"],
        "positive": "b",
        "holdout": {"train": [*range(8)], "test": [8, 9]},
        "folds": [fold.json() for fold in kfold(8, 2, None)],
        "candidates": trees(0, 1),
        "metric": "accuracy",
    }
    for slug, why, fields in (
        ("one-fold", "One validation fold: 3 fits.", {**labels, "folds": labels["folds"][:1]}),
        ("five-folds", "Two candidates on five folds, and the refit: 11 fits.", labels),
        ("ten-folds", "21 fits.", {**labels, **split(30, 7, 10)}),
        ("score-maximised", "The best F1 wins.", {**labels, "metric": "f1"}),
        ("test-rows-dont-choose", "The winner on the folds scores 0 on the test rows.", step),
        ("tie", "Of equal means the first wins.", {**step, "candidates": trees(0, 2, 1, 3)}),
        (
            "all-zero",
            "A best mean of 0 still makes a choice.",
            {**step, "positive": "c", "metric": "recall"},
        ),
        (
            "repeated-candidate",
            "A repeated candidate is fitted and counted again.",
            {**step, "candidates": trees(1, 1)},
        ),
        (
            "one-candidate",
            "The refit takes all development rows, in order, also those in no fold.",
            {
                **numbers,
                "candidates": [SCALED_LINEAR],
                "holdout": {"train": [7, 2, 5, 0, 11, 3, 9, 1], "test": [12, 4, 8]},
                "folds": [{"train": [0, 1, 2, 3], "test": [5, 7]}],
            },
        ),
    ):
        yield Example(slug, why, fields)
    for metric in ("mse", "rmse", "mae"):
        yield Example(
            f"{metric}-minimised",
            "The smaller loss wins, however slightly.",
            {**numbers, "metric": metric, "candidates": [LINEAR, SCALED_LINEAR, LINEAR]},
        )
    yield Example(
        "thousand-rows",
        "Four depths on five folds of 800 rows; the winner is scored once on 200.",
        thousand_rows(),
        part="thousand-rows",
    )
    refused: tuple[tuple[str, str, Input], ...] = (
        ("no-candidates", "There must be a candidate.", {"candidates": []}),
        ("no-folds", "There must be a fold.", {"folds": []}),
        (
            "nothing-held-out",
            "There must be test rows.",
            {"holdout": {"train": [*range(8)], "test": []}},
        ),
        (
            "held-out-row-in-development",
            "The refit may not see a test row.",
            {"holdout": {"train": [*range(9)], "test": [8, 9]}},
        ),
        (
            "fold-trains-on-held-out-row",
            "A fold holds development rows only.",
            {"folds": [{"train": [0, 1, 8], "test": [2]}]},
        ),
        (
            "fold-tests-held-out-row",
            "A fold holds development rows only.",
            {"folds": [{"train": [0, 1], "test": [2, 9]}]},
        ),
        (
            "index-too-large",
            "Rows are numbered from 0.",
            {"holdout": {"train": [*range(8)], "test": [10]}},
        ),
        ("unknown-metric", "There is no such metric.", {"metric": "happiness"}),
        ("refused-candidate", "One candidate's refusal refuses all.", {"candidates": trees(1, -1)}),
    )
    for slug, why, changed in refused:
        yield Example(slug, why, {**step, **changed}, refused=True)


def generate(draw: Draw) -> Input:
    width = draw.integer(1, 2)
    count = draw.size(width + 6)
    order = draw.shuffled(range(count))
    held = draw.integer(1, count // 4)
    return {
        **problems.random_search(draw, count, width),
        "holdout": {"train": order[held:], "test": order[:held]},
        "folds": problems.random_partition(draw, order[held - draw.chance(3) :]),
    }


OPERATION = Operation(
    name="select",
    profile="selection",
    summary="The best candidate on the development folds, refitted and scored on held-out rows.",
    uses=("cross_validate", "standardize"),
    input_schema=schemas.record(**problems.FIELDS, holdout=shapes.FOLD, folds=shapes.FOLDS),
    output_schema=schemas.record(
        scores=schemas.array(schemas.NUMBERS),
        means=schemas.NUMBERS,
        choice=schemas.INTEGER,
        test_score=schemas.NUMBER,
        fits=schemas.INTEGER,
    ),
    function=run,
    examples=examples,
    generate=generate,
    order_only=("mse-minimised", "rmse-minimised", "mae-minimised"),
)
