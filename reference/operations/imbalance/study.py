from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, Parts, schemas

from ... import shapes
from ...arithmetic.arrays import Label, rows
from ...arithmetic.bootstrap import Resampling
from ...arithmetic.cross_validation import FoldResult, score_fold
from ...arithmetic.folds import Fold
from ...arithmetic.models import given_data
from ...arithmetic.selection import Contest
from ...arithmetic.strata import stratified_holdout
from ...arithmetic.study import CRITERIA, study
from .bootstrap import INTERVAL, PLAN, drawn_plan
from .paired_bootstrap import DIFFERENCE
from .tables import (
    drawn_classifier,
    marked,
    rare_class_table,
    two_classes,
)


def run(
    features: Json,
    targets: Json,
    positive: Label,
    candidates: Json,
    metric: str,
    test_count: int,
    splits: int,
    **plan: Json,
) -> Json:
    data = given_data(rows(features), targets, positive)
    return study(Contest(data, candidates, metric), test_count, splits, Resampling(**plan))


def held_out(fields: Input, number: int, holdout: Fold) -> Parts:
    return {("record", "holdout"): holdout.json()}


def fold_score(fields: Input, number: int, result: FoldResult) -> Parts:
    """The refits come last, and have no scores."""
    place = ("record", "scores", *divmod(number, fields["splits"]))
    return {place: result.scores[fields["metric"]]} if result.scores else {}


LOGISTIC: Input = {"kind": "logistic"}
STUMP: Input = {"kind": "tree", "max_depth": 1}
BOOSTING: Input = {"kind": "boosting", "rounds": 3, "learning_rate": 0.5, "min_leaf_rows": 3}
SMALL: Input = {
    **rare_class_table(48, 2, 35, seed=4),
    "candidates": [LOGISTIC, BOOSTING],
    "metric": "f1",
    "test_count": 18,
    "splits": 3,
    "resamples": 20,
    "confidence": 0.9,
    "seed": 0,
}


def examples() -> Iterator[Example]:
    answered: tuple[tuple[str, str, Input], ...] = (
        ("two-candidates", "Thresholds come from the folds, never from the test rows.", {}),
        (
            "by-auc",
            "The test rows are scored by ranking; thresholds are still chosen by F1.",
            {"metric": "auc", "candidates": [STUMP, {**LOGISTIC, "standardize": True}], "seed": 7},
        ),
        ("hundredths", "A threshold is k/100, which k·0.01 is not here.", {"seed": 13}),
        (
            "at-the-threshold",
            "A test row whose ranking equals the threshold is predicted positive.",
            {
                **marked([1, 0, 2, 2, 2, 1, 1, 0, 0, 2, 2, 1], "101111000001"),
                "candidates": [
                    {**BOOSTING, "rounds": 1, "learning_rate": 0.01, "min_leaf_rows": 1}
                ],
                "test_count": 4,
                "splits": 2,
            },
        ),
        ("one-candidate", "The runner-up is the dummy.", {"candidates": [STUMP]}),
        ("tied-candidates", "The first wins, and its twin is second.", {"candidates": [STUMP] * 2}),
        (
            "dummy-wins",
            "Most rows are positive here, so always saying so beats guessing.",
            {"positive": 0, "candidates": [{"kind": "dummy", "strategy": "stratified"}]},
        ),
        (
            "three-labels",
            "Splits are stratified by label, not by being positive.",
            {
                **marked(range(24), "020201020212011201210112"),
                "test_count": 7,
                "candidates": [STUMP],
            },
        ),
    )
    for slug, why, changed in answered:
        yield Example(slug, why, {**SMALL, **changed})
    refused: tuple[tuple[str, str, Input], ...] = (
        ("no-candidates", "The dummy alone is no study.", {"candidates": []}),
        ("by-accuracy", "The metric is f1 or auc.", {"metric": "accuracy"}),
        (
            "linear-candidate",
            "One refusal refuses all.",
            {"candidates": [STUMP, {"kind": "linear"}]},
        ),
        ("nothing-tested", "As for stratified_holdout.", {"test_count": 0}),
        ("too-many-splits", "There are only 30 development rows.", {"splits": 31}),
        ("no-resamples", "As for bootstrap.", {"resamples": 0}),
        ("unequal-lengths", "Each row needs one target.", {"targets": SMALL["targets"][:-1]}),
    )
    for slug, why, changed in refused:
        yield Example(slug, why, {**SMALL, **changed}, refused=True)
    yield Example(
        "rare-class",
        "The whole evaluation, on 4000 rows of 20 features with about 4% positives.",
        {
            **rare_class_table(4000, 20, 4, seed=5),
            "candidates": [
                LOGISTIC,
                {"kind": "boosting", "rounds": 15, "learning_rate": 0.2, "max_leaves": 8},
            ],
            "metric": "f1",
            "test_count": 1200,
            "splits": 5,
            "resamples": 1000,
            "confidence": 0.95,
            "seed": 0,
        },
        part="large",
    )


def generate(draw: Draw) -> Input:
    metric = draw.choice(CRITERIA)
    count = draw.size(30 if metric == "auc" else 12)
    targets, positive = two_classes(draw, count, count // 3)
    return {
        "features": draw.rows(count, draw.integer(1, 2)),
        "targets": draw.miscounted(targets),
        "positive": positive,
        "candidates": [drawn_classifier(draw) for _ in range(draw.integer(1, 2))],
        "metric": metric,
        "test_count": draw.integer(count // 3, count // 2),
        "splits": draw.integer(2, 3),
        **drawn_plan(draw),
    }


RECORD = schemas.record(
    seed=schemas.SEED,
    metric=schemas.TEXT,
    candidates=schemas.array(shapes.MODEL),
    holdout=shapes.FOLD,
    folds=shapes.FOLDS,
    sizes=schemas.array(schemas.record(train=schemas.COUNT, test=schemas.COUNT)),
    scores=schemas.array(schemas.NUMBERS),
    means=schemas.NUMBERS,
)

OPERATION = Operation(
    name="study",
    profile="imbalance",
    summary="A model and a threshold chosen without the test rows, then scored with error bars.",
    uses=(
        "stratified_holdout",
        "stratified_kfold",
        "dummy",
        "logistic",
        "boosting",
        "select",
        "sweep",
        "paired_bootstrap",
    ),
    input_schema=schemas.record(
        features=schemas.ROWS,
        targets=shapes.LABELS,
        positive=shapes.LABEL,
        candidates=schemas.array(shapes.MODEL),
        metric=schemas.TEXT,
        test_count=schemas.COUNT,
        splits=schemas.COUNT,
        **PLAN,
    ),
    output_schema=schemas.record(
        record=RECORD,
        choice=schemas.INTEGER,
        threshold=schemas.NUMBER,
        runner_up=schemas.INTEGER,
        runner_up_threshold=schemas.NUMBER,
        test=INTERVAL,
        difference=DIFFERENCE,
    ),
    function=run,
    examples=examples,
    generate=generate,
    previews={stratified_holdout: held_out, score_fold: fold_score},
)
