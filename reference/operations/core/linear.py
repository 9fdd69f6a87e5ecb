import math
from collections.abc import Iterator

from conformance.suite import (
    AsStep,
    Draw,
    Example,
    Input,
    Json,
    Operation,
    OwnResult,
    example,
    refusal,
    schemas,
)

from ... import shapes
from ...arithmetic.arrays import Floats, floats, require_paired, rows
from ...arithmetic.linear import fit_linear, linear, linear_model

HALF_AN_ULP = math.ulp(1) / 2


def run(features: Json, targets: list[float], queries: Json) -> Json:
    table = rows(features)
    weights, predictions = linear(table, floats(targets), rows(queries, table.shape[1]))
    return {"model": linear_model(weights), "predictions": predictions.tolist()}


def as_request(features: Floats, targets: Floats, queries: Floats) -> Input:
    return {"features": features.tolist(), "targets": targets.tolist(), "queries": queries.tolist()}


def own_weights(fields: Input, model: Json) -> Floats:
    require_paired(model["coefficients"], fields["features"][0])
    return floats([float(weight) for weight in (model["intercept"], *model["coefficients"])])


def own_fit(fields: Input, output: Json) -> tuple[Floats, Floats]:
    return own_weights(fields, output["model"]), floats(output["predictions"])


def examples() -> Iterator[Example]:
    draw = Draw.seeded(5)
    corners = [[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]]
    answered: tuple[tuple[str, str, Json, Json, Json], ...] = (
        ("line", "t = 1 + 2a, and every step is exact.", [[-1], [1]], [-1, 3], [[0], [10]]),
        ("no-queries", "queries may be empty.", [[0], [1], [2]], [1, 3, 4], []),
        (
            "rounds-the-product",
            "-1 + 0.1·10 is 0. A fused multiply-add gives 5.6e-17.",
            [[-1], [1]],
            [-11, 9],
            [[0.1]],
        ),
        (
            "starts-from-the-intercept",
            "All four weights are 1. The intercept is lost in 1e16 unless it is added last.",
            corners,
            [4, 0, 0, 0],
            [[1e16, -1e16, 0], [1e16, -1e16, 3], [3, 1e16, -1e16]],
        ),
        (
            "targets-past-a-tie",
            "The targets add up to 1. Only an exact sum sees that they are past a tie.",
            [[-1], [1], [-1], [1]],
            [1, HALF_AN_ULP, 1e-60, 0],
            [],
        ),
        (
            "prediction-past-a-tie",
            "All four weights are 1, and so is the prediction. An exact sum gives one ULP more.",
            corners,
            [4, 0, 0, 0],
            [[HALF_AN_ULP, 1e-60, 0]],
        ),
        (
            "not-centred",
            "The sums are of the raw values: centring or QR gives other digits.",
            [[1000.1], [1000.2], [1000.4], [1000.7]],
            [1.0, 2.5, 2.9, 5.1],
            [[1000.5]],
        ),
        (
            "three-features",
            "The ones come first, and each entry is a sum over the rows in their order.",
            [[draw.decimal(0, 999, -1) for _ in range(3)] for _ in range(12)],
            [draw.decimal(0, 999, -1) for _ in range(12)],
            [[draw.decimal(0, 999, -1) for _ in range(3)] for _ in range(4)],
        ),
    )
    for slug, why, features, targets, queries in answered:
        yield example(slug, why, features=features, targets=targets, queries=queries)
    corner = [[0, 0], [1, 0], [0, 1]]
    refused: tuple[tuple[str, str, Json, Json, Json], ...] = (
        ("constant-feature", "It repeats the column of ones.", [[2], [2], [2]], [1, 2, 3], []),
        ("twin-features", "The system is singular.", [[0, 0], [1, 1], [3, 3]], [1, 2, 3], []),
        ("ragged", "Rows must be of one width.", [[0], [1, 5], [2]], [1, 2, 4], []),
        ("tiny-feature", "Its pivot is below 1e-12.", [[1e-7], [2e-7], [3e-7]], [1, 2, 4], []),
        ("short-row", "Rows must be of one width.", [*corner, [1]], [1, 2, 4, 3], []),
        ("narrow-query", "Every query has that width.", corner, [1, 2, 4], [[1, 2], [1]]),
        ("more-targets", "Each row needs one target.", [[0], [1]], [1, 2, 4], []),
        ("wide-query", "Queries have the features' width.", [[0], [1]], [1, 2], [[1, 2]]),
        ("unequal-lengths", "Each row needs one target.", [[0], [1], [2]], [1, 2], []),
        ("empty", "There is nothing to fit.", [], [], []),
    )
    for slug, why, features, targets, queries in refused:
        yield refusal(slug, why, features=features, targets=targets, queries=queries)


def generate(draw: Draw) -> Input:
    width = draw.choice((1, 1, 2, 2, 3, 3, 4, draw.integer(5, 7), 8, 9))
    count = draw.size(width + 1)
    return {
        "features": draw.rows(count, width),
        "targets": draw.miscounted(draw.numbers(count)),
        "queries": [draw.numbers(width) for _ in range(draw.integer(0, 3))],
    }


OPERATION = Operation(
    name="linear",
    profile="core",
    summary="Least squares by the normal equations, and predictions from it.",
    uses=("solve",),
    input_schema=schemas.record(
        features=schemas.ROWS, targets=schemas.NUMBERS, queries=schemas.ROWS
    ),
    output_schema=schemas.record(model=shapes.LINEAR_MODEL, predictions=schemas.NUMBERS),
    function=run,
    examples=examples,
    generate=generate,
    order_only=("rounds-the-product", "starts-from-the-intercept"),
    own_result=OwnResult(
        "model", fit_linear, "solve", own_weights, ("predictions",), rounded="weights"
    ),
    as_step=AsStep(linear, as_request, own_fit),
)
