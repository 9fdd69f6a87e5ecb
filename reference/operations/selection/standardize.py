import math
from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, example, refusal, schemas

from ...arithmetic.arrays import rows
from ...arithmetic.scaler import EPSILON, fit_scaler, scaled_queries


def run(features: list[list[float]], queries: list[list[float]]) -> Json:
    table = rows(features)
    scaler = fit_scaler(table)
    values = scaled_queries(scaler, rows(queries, table.shape[1]))
    return {
        "means": scaler.means.tolist(),
        "scales": scaler.scales.tolist(),
        "values": values.tolist(),
    }


def examples() -> Iterator[Example]:
    draw = Draw.seeded(7)
    long = [[draw.double(), draw.decimal(0, 9999, -2)] for _ in range(140)]
    bound = [[1 - 2 * EPSILON, 1 - 3 * EPSILON, -1 + EPSILON]]
    bound.append([1 + 2 * EPSILON, 1 + 3 * EPSILON, -1 - EPSILON])
    halfway = [[sign * x] for x in (3, math.ldexp(1, -25), math.ldexp(1, -60)) for sign in (1, -1)]
    cases: tuple[tuple[str, str, Json, Json], ...] = (
        ("divisor-n", "The scale of 1 and 5 is 2, not 2.83.", [[1], [5]], [[1], [5]]),
        (
            "columns",
            "Each column has its own mean and scale.",
            [[1, 10], [2, 40], [4, 20]],
            [[3, 3]],
        ),
        ("new-rows", "Queries change no mean and no scale.", [[1], [2], [6]], [[100], [-50]]),
        ("no-queries", "queries may be empty.", [[1], [2]], []),
        ("divides", "Multiplying by 1/49 gives 0.9999999999999999.", [[-49], [49]], [[49]]),
        (
            "constant",
            "A constant column has scale 1, and is still centred.",
            [[5], [5]],
            [[5], [7]],
        ),
        ("constant-tenths", "Its computed spread is 1.4e-17, not 0.", [[0.1]] * 3, [[0.1], [0.2]]),
        ("one-row", "With one row every column is constant.", [[3, -4]], [[4, 4]]),
        ("tiny", "A small spread around a small mean is real.", [[1e-20], [3e-20]], [[4e-20]]),
        ("at-the-bound", "Only the middle column is above n·|mean|·2^-52.", bound, [[1, 1, -1]]),
        ("far-from-zero", "A one-pass variance gives 0.", [[1e9], [1e9 + 1]], [[1e9]]),
        ("halfway", "An exact sum of squares rounds up; a compensated one doesn't.", halfway, []),
        ("long", "No blocks or lanes in a long sum.", long, long[:2]),
    )
    for slug, why, features, queries in cases:
        yield example(slug, why, features=features, queries=queries)
    for slug, why, features, queries in (
        ("empty", "There must be rows.", [], []),
        ("ragged", "Rows must be of one width.", [[1], [2, 3]], [[1]]),
        ("query-width", "A query has the features' width.", [[1], [2]], [[1, 2]]),
    ):
        yield refusal(slug, why, features=features, queries=queries)


def generate(draw: Draw) -> Input:
    count, width = draw.size(), draw.integer(1, 3)
    table = draw.rows(count + draw.integer(0, 3), width)
    if draw.chance(15):
        table = [[table[0][0], *row[1:]] for row in table]
    queries = draw.rows(1, width + 1) if draw.chance(3) else table[count:]
    return {"features": table[:count], "queries": queries}


OPERATION = Operation(
    name="standardize",
    profile="selection",
    summary="Queries, scaled by the mean and standard deviation of each column of the features.",
    uses=("mean",),
    input_schema=schemas.record(features=schemas.ROWS, queries=schemas.ROWS),
    output_schema=schemas.record(
        means=schemas.NUMBERS, scales=schemas.NUMBERS, values=schemas.array(schemas.NUMBERS)
    ),
    function=run,
    examples=examples,
    generate=generate,
    order_only=("constant-tenths",),
)
