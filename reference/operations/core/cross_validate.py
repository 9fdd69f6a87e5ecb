from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, Parts, schemas

from ... import shapes
from ...arithmetic.arrays import Label, rows
from ...arithmetic.cross_validation import FoldResult, cross_validate, score_fold
from ...arithmetic.folds import Fold, given_folds, kfold
from ...arithmetic.models import LABEL_METRICS, NUMBER_METRICS, Data, given_data


def arguments(
    features: Json, targets: Json, folds: Json, model: Input, metrics: Json, positive: Label | None
) -> tuple[Data, list[Fold], Input, list[str]]:
    data = given_data(rows(features), targets, positive)
    return data, given_folds(folds, len(features)), model, metrics


def run(**fields: Json) -> Json:
    return cross_validate(*arguments(**fields))


def fold_scores(fields: Input, number: int, result: FoldResult) -> Parts:
    return {("scores", metric, number): score for metric, score in result.scores.items()}


def plain_folds(count: int, splits: int, seed: int | None = None) -> Json:
    return [fold.json() for fold in kfold(count, splits, seed)]


LINE: Input = {
    "features": [[1], [2], [3], [4], [5], [6]],
    "targets": [2.1, 3.9, 6.4, 7.7, 10.3, 11.6],
    "folds": [{"train": [3, 4, 5], "test": [0, 1, 2]}, {"train": [0, 1, 2], "test": [3, 4, 5]}],
    "model": {"kind": "linear"},
    "metrics": list(NUMBER_METRICS),
    "positive": None,
}
STUMP: Input = {
    **LINE,
    "features": [[0], [1], [0], [1], [0], [1]],
    "targets": [*"いいろろいろ"],
    "model": {"kind": "tree", "max_depth": 1},
    "metrics": list(LABEL_METRICS),
    "positive": "ろ",
}


def examples() -> Iterator[Example]:
    def one(train: list[int], test: list[int]) -> Json:
        return [{"train": train, "test": test}]

    yield Example("line", "Each metric is scored on each fold, then averaged.", LINE)
    yield Example(
        "exact-line",
        "t = 2a: the MSE is below 1e-18.",
        {**LINE, "targets": [2, 4, 6, 8, 10, 12], "folds": plain_folds(6, 3, 0)},
    )
    yield Example(
        "tied-leaves",
        "Every leaf is tied: F1 is 0, 0, 0 and accuracy 0, 0, 0.5.",
        {**STUMP, "folds": plain_folds(6, 3)},
    )
    yield Example(
        "train-order-votes",
        "Rows are taken in the fold's order, which decides a tied leaf.",
        {**STUMP, "folds": one([2, 0], [4]) + one([0, 2], [4])},
    )
    yield Example(
        "fold-order-sums",
        "The order of train and of test decides the last digits.",
        {**LINE, "folds": one([5, 0, 3, 2], [4, 1, 0, 5]) + one([0, 2, 3, 5], [0, 1, 4, 5])},
    )
    yield Example(
        "unequal-folds",
        "The mean is of the folds' scores: not weighted, and not pooled.",
        {**LINE, "folds": one([0, 1], [2, 3, 4, 5]) + one([2, 3, 4, 5], [0])},
    )
    yield Example(
        "any-folds",
        "Folds need not be a partition: rows may repeat, or be on both sides.",
        {**LINE, "folds": one([0, 0, 1, 3], [3, 3, 5])},
    )
    yield Example("one-metric", "Only the metrics asked for.", {**LINE, "metrics": ["mae"]})
    for slug, depth in (("depth-zero", 0), ("no-depth-limit", None)):
        yield Example(
            slug,
            "The model's depth and an integer positive label are passed on.",
            {
                **STUMP,
                "features": [[x] for x in range(12)],
                "targets": [0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 0, 0],
                "folds": one([0, 2, 4, 6, 8, 10], [1, 3, 5, 7, 9, 11]),
                "model": {"kind": "tree", "max_depth": depth},
                "positive": 0,
            },
        )
    yield Example(
        "positive-unseen", "It need not occur in the targets.", {**STUMP, "positive": "は"}
    )
    yield Example(
        "deep-tree",
        "Each level takes off one row, so a hidden limit on the depth shows.",
        {
            **STUMP,
            "features": [[x] for x in range(130)],
            "targets": [x % 2 for x in range(130)],
            "folds": one(list(range(130)), list(range(130))),
            "model": {"kind": "tree", "max_depth": None},
            "positive": 1,
        },
    )
    whole_numbers = {"targets": [0, 1, 1, 0, 1, 2]}
    refused: tuple[tuple[str, str, Input], ...] = (
        ("no-folds", "There must be a fold.", {"folds": []}),
        ("empty-train", "A fold needs rows to train on.", {"folds": one([], [0])}),
        ("empty-test", "A fold needs rows to test.", {"folds": one([0, 1], [])}),
        ("index-too-large", "Rows are numbered from 0.", {"folds": one([0, 1], [2, 6])}),
        ("train-index-too-large", "Rows are numbered from 0.", {"folds": one([0, 1, 6], [2])}),
        ("negative-test-index", "-1 is not the last row.", {"folds": one([0, 1], [2, -1])}),
        ("upper-case-metric", "Names are exact.", {"metrics": ["MAE"]}),
        ("unknown-tree-metric", "There is no such metric.", {**STUMP, "metrics": ["happiness"]}),
        (
            "fewer-targets",
            "Each row needs one target, even a row that no fold uses.",
            {"targets": [1, 2, 4, 3, 5], "folds": one([0, 1], [2])},
        ),
        (
            "unused-ragged-row",
            "Rows must be of one width, even a row that no fold uses.",
            {"features": [[1], [2], [3], [4], [5], [6, 7]], "folds": one([0, 1], [2])},
        ),
        ("negative-index", "-1 is not the last row.", {"folds": one([0, 1, -1], [2])}),
        ("unknown-metric", "There is no such metric.", {"metrics": ["mae", "happiness"]}),
        ("unknown-model", "There is no such model.", {"model": {"kind": "oracle"}}),
        ("unequal-lengths", "Each row needs one target.", {"targets": [1, 2, 4, 3, 5, 7, 6]}),
        ("singular-fold", "One fold's refusal refuses all.", {"folds": one([1, 1], [0])}),
        ("ragged", "Rows must be of one width.", {"features": [[1], [2], [3], [4], [5], [6, 7]]}),
        ("linear-with-positive", "A linear model has none.", {**whole_numbers, "positive": 1}),
        ("linear-with-positive-zero", "Only null is none.", {**whole_numbers, "positive": 0}),
        ("tree-without-positive", "A tree needs one.", {**STUMP, "positive": None}),
        (
            "accuracy-without-positive",
            "A tree needs one, even if no metric uses it.",
            {**STUMP, **whole_numbers, "metrics": ["accuracy"], "positive": None},
        ),
        (
            "tree-with-mse",
            "It is a linear model's.",
            {**STUMP, **whole_numbers, "metrics": ["mse"], "positive": 1},
        ),
        ("count-as-metric", "A count is no metric.", {**STUMP, "metrics": ["tp"]}),
        ("linear-with-accuracy", "It is a tree's.", {**whole_numbers, "metrics": ["accuracy"]}),
        ("negative-depth", "As for tree.", {**STUMP, "model": {"kind": "tree", "max_depth": -1}}),
    )
    for slug, why, changed in refused:
        yield Example(slug, why, {**LINE, **changed}, refused=True)


def random_folds(draw: Draw, count: int) -> list[Json]:
    """Any folds over two or more rows: they need not be a partition."""
    folds = []
    for _ in range(draw.integer(1, 5)):
        order = draw.shuffled(range(count))
        tested = draw.integer(1, max(1, count // 3))
        folds.append({"train": order[tested:], "test": order[:tested]})
    return folds


def generate(draw: Draw) -> Input:
    width = draw.integer(1, 3)
    count = draw.size(width + 3)
    fields: dict[str, Json] = {**LINE, "features": draw.rows(count, width)}
    if draw.chance(50):
        alphabet = draw.alphabet()
        fields["targets"] = draw.labels(count, alphabet)
        fields["model"] = {"kind": "tree", "max_depth": draw.integer(0, 3)}
        fields["metrics"] = LABEL_METRICS
        fields["positive"] = draw.choice(alphabet)
    else:
        fields["targets"] = draw.numbers(count)
    fields["metrics"] = draw.shuffled(fields["metrics"])[draw.integer(0, 2) :]
    fields["folds"] = random_folds(draw, count + draw.chance(3))
    return fields


SCORES = {"scores": schemas.by_name(schemas.NUMBERS), "mean": schemas.by_name(schemas.NUMBER)}

OPERATION = Operation(
    name="cross_validate",
    profile="core",
    summary="A model's scores on each of the given folds, and their means.",
    uses=("tree", "linear", "classification", "regression", "mean"),
    input_schema=schemas.record(
        features=schemas.ROWS,
        targets=shapes.TARGETS,
        folds=shapes.FOLDS,
        model=shapes.MODEL,
        metrics=shapes.METRICS,
        positive=schemas.nullable(shapes.LABEL),
    ),
    output_schema=schemas.record(**SCORES),
    function=run,
    examples=examples,
    generate=generate,
    previews={score_fold: fold_scores},
)
