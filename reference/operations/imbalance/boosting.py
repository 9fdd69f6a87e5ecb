import math
from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, schemas

from ... import shapes
from ...arithmetic.arrays import Label, labels, require_paired, rows
from ...arithmetic.boosting import fit_boosting, given_settings, predict_boosting
from ...arithmetic.labelling import is_positive
from .tables import (
    FIT,
    UNFIT,
    drawn_fit,
    drawn_settings,
    marked,
    rare_class_table,
)


def run(features: Json, targets: Json, positive: Label, queries: Json, **settings: Json) -> Json:
    require_paired(features, targets)
    table = rows(features)
    asked = rows(queries, table.shape[1])
    positives = is_positive(labels(targets), positive)
    model = fit_boosting(table, positives, given_settings(settings))
    return {"model": model, "probabilities": predict_boosting(model, asked).tolist()}


STUMP: Input = {
    **marked([1, 2, 3, 4, 5, 6], "000011"),
    "queries": [[0], [9]],
    "rounds": 1,
    "min_leaf_rows": 1,
}


def examples() -> Iterator[Example]:
    def ramp(marks: str) -> Input:
        return marked(range(len(marks)), marks)

    def unqueried(features: Json, marks: str) -> Input:
        return {**marked(features, marks), "queries": []}

    gap = [[0, 1], [0, 4], [1, 2], [1, 3], [1, 4], [1, 4], [1, 5]]
    answered: tuple[tuple[str, str, Input], ...] = (
        ("stump", "A leaf of rows that are alike has no gain, and is not split.", {}),
        ("no-rounds", "The probability is the base rate.", {"rounds": 0}),
        ("three-rounds", "Each round starts from the last one's z.", {"rounds": 3}),
        ("learning-rate", "It multiplies -G/H.", {"learning_rate": 0.7, "rounds": 2}),
        ("three-labels", "Every label but positive is negative.", {"targets": [*"020211"]}),
        (
            "at-the-threshold",
            "A query at the threshold goes left, and one double above it right.",
            {"queries": [[4.5], [math.nextafter(4.5, 5)]]},
        ),
        ("unsplit-root", "Its value is 0, not -G/H.", marked([7] * 7, "0000011")),
        ("fewest-rows", "A side may have just min_leaf_rows rows.", {"min_leaf_rows": 3}),
        ("too-few-rows", "No split leaves 4 rows on both sides.", {"min_leaf_rows": 4}),
        ("tied-edges", "The lowest of equally good edges wins.", {**ramp("1001"), "max_leaves": 2}),
        (
            "tied-features",
            "A mirrored feature ties exactly, and the first wins.",
            unqueried([[x, -x] for x in range(7)], "0000011"),
        ),
        (
            "empty-bins",
            "Edges are the whole table's. Of those in a gap in a leaf's rows, the lowest wins.",
            unqueried(gap, "0100000"),
        ),
        (
            "best-leaf-first",
            "The leaf that gains most is split next, not the oldest or the newest.",
            {**ramp("0000100110101"), "max_leaves": 5},
        ),
        (
            "tied-leaves",
            "Of leaves with equal gains, the first in the list is split.",
            {**ramp("0100011101"), "max_leaves": 3},
        ),
        ("quantile-edges", "The edges are v[2] and v[4].", {**ramp("0001011"), "max_bins": 3}),
        ("even-quantiles", "3 divides 6: edges lie between two values.", {"max_bins": 3}),
        (
            "repeated-edges",
            "Quantiles are of all values, not of the distinct ones, and may repeat.",
            {**marked([0, 0, 0, 0, 0, 0, 1, 2, 3, 4], "0000001011"), "max_bins": 4},
        ),
        (
            "as-many-values-as-bins",
            "Then every value still has its own bin.",
            {**marked([0, 0, 0, 0, 0, 1, 2], "0000001"), "max_bins": 3},
        ),
        (
            "neighbouring-doubles",
            "Their middle rounds up to the higher one, so the edge is the lower.",
            marked([1.0000000000000002, 1.0000000000000004], "01"),
        ),
        (
            "gradient-on-a-tie",
            "The second round's g lies halfway between two multiples of 2^-32, and goes to even.",
            {**ramp("01"), "learning_rate": 0.4236489092942799, "rounds": 2},
        ),
        (
            "least-hessian",
            "Splitting ends once a side's H would be below 0.001.",
            {"learning_rate": 1, "rounds": 9},
        ),
    )
    for slug, why, changed in answered:
        yield Example(slug, why, {**STUMP, **changed})
    yield Example(
        "defaults",
        "100 rounds at rate 0.1, with at least 20 rows in a leaf.",
        {**rare_class_table(50, 2, 30, seed=2), "queries": [[0, 0], [1.5, 1]]},
    )
    yield Example(
        "default-leaves-and-bins",
        "A tree has at most 31 leaves, and a feature at most 255 bins.",
        {**STUMP, **rare_class_table(700, 2, 40, seed=3), "queries": [[0, 0], [1.5, 1]]},
        part="large",
    )
    refused: tuple[tuple[str, str, Input], ...] = (
        ("negative-rounds", "rounds must be at least 0.", {"rounds": -1}),
        ("zero-rate", "learning_rate must be above 0.", {"learning_rate": 0}),
        ("one-leaf", "max_leaves must be at least 2.", {"max_leaves": 1}),
        ("empty-leaves", "min_leaf_rows must be at least 1.", {"min_leaf_rows": 0}),
        ("one-bin", "max_bins must be at least 2.", {"max_bins": 1}),
        *UNFIT,
    )
    for slug, why, changed in refused:
        yield Example(slug, why, {**STUMP, **changed}, refused=True)


def generate(draw: Draw) -> Input:
    return {**drawn_fit(draw), **drawn_settings(draw)}


TREE: schemas.Schema = {"$ref": "#/$defs/tree"}
NODE = schemas.record(
    feature=schemas.INTEGER, threshold=schemas.NUMBER, gain=schemas.NUMBER, left=TREE, right=TREE
)
MODEL = schemas.record(baseline=schemas.NUMBER, trees=schemas.array(TREE))

OPERATION = Operation(
    name="boosting",
    profile="imbalance",
    summary="Histogram gradient boosting with the log loss, and probabilities from it.",
    uses=("exp", "log", "tree"),
    input_schema=schemas.record(shapes.BOOSTING_SETTINGS, **FIT),
    output_schema={
        **schemas.record(model=MODEL, probabilities=schemas.NUMBERS),
        "$defs": {"tree": {"oneOf": [schemas.record(value=schemas.NUMBER), NODE]}},
    },
    function=run,
    examples=examples,
    generate=generate,
    order_only=("gradient-on-a-tie",),
)
