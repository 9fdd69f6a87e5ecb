from functools import partial

from conformance.suite import Draw, Input, Json, schemas

from ... import shapes
from .declaring import FEW, Cases, column, declared, measurements


def _r2(draw: Draw) -> tuple[Json, ...]:
    count = draw.size(2)
    actual = draw.numbers(count)
    near = [value + draw.decimal(-99, 99, -2) for value in actual]
    return actual, draw.miscounted(near if draw.chance(40) else draw.numbers(count))


R2 = declared(
    "regression.r2",
    "The coefficient of determination.",
    uses=("mean",),
    takes={"actual": schemas.NUMBERS, "predicted": schemas.NUMBERS},
    gives={"r2": schemas.NUMBER},
    cases=(
        ("spread-of-actual", "The two lists can't be swapped.", [1, 2, 6], [2, 2, 4]),
        ("perfect", "It is 1.", [0.1, 0.2], [0.1, 0.2]),
        ("negative", "It is no squared correlation.", [1, 2, 3], [3, 2, 1]),
        ("constant-tenths", "Their computed spread is not 0.", [0.1] * 3, [0.1, 0.1, 0.2]),
    ),
    refusals=(
        ("constant", "The spread is 0.", [2, 2], [1, 2]),
        ("constant-and-perfect", "0 / 0 is not 1.", [2, 2], [2, 2]),
        ("unpaired", "Each value has a prediction.", [1, 2], [1]),
        ("empty", "There must be values.", [], []),
    ),
    generate=_r2,
    order_only=("constant-tenths",),
)


def _problem(widths: tuple[int, ...], rows_for_each: int, draw: Draw) -> tuple[Json, ...]:
    width = draw.choice(widths)
    count = min(draw.size(rows_for_each * width), 20)
    table = measurements(draw, count + draw.integer(0, 2), width)
    targets = draw.miscounted(measurements(draw, 1, count)[0])
    return table[:count], targets, draw.choice((0.0, 0.1, 0.5, 2.0, 30.0)), table[count:]


def _of_usual_size(fields: Input) -> bool:
    """Coefficients far above 1 seldom settle to 1e-10, and 10000 sweeps take seconds."""
    cells = [*fields["targets"], *(x for row in fields["features"] for x in row)]
    return all(x == 0 or 1e-4 < abs(x) < 1e4 for x in cells)


TAKES = {
    "features": schemas.ROWS,
    "targets": schemas.NUMBERS,
    "alpha": {**schemas.NUMBER, "minimum": 0},
    "queries": schemas.ROWS,
}
GIVES = {"model": shapes.LINEAR_MODEL, "predictions": schemas.NUMBERS}
LINE = column(1, 2, 3)
PLANE = [[1, 0.5], [2, -1], [3, 2], [4, 0.1], [5, -0.7]], [3.1, 0.2, 7, 4.4, 3.9]
CONSTANT = [[1, 1], [1, 2], [1, 3]], [1, 2, 3]
REFUSALS: Cases = (
    ("unpaired", "Each row has a target.", LINE, [1, 2], 1, []),
    ("empty", "There must be rows.", [], [], 1, []),
    ("query-width", "A query has the features' width.", LINE, [1, 2, 3], 1, [[1, 2]]),
)

RIDGE = declared(
    "regression.ridge",
    "Least squares with a penalty on the squares of the coefficients.",
    uses=("mean", "linear"),
    takes=TAKES,
    gives=GIVES,
    cases=(
        ("free-intercept", "The intercept has no penalty.", LINE, [101, 102, 103], 2, [[4]]),
        ("diagonal", "alpha is added to the diagonal alone.", *PLANE, 0.3, [[1.5, 2.5]]),
        ("no-penalty", "alpha may be 0.", *PLANE, 0, []),
        ("constant-column", "The penalty makes it solvable.", *CONSTANT, 0.5, []),
    ),
    refusals=(("singular", "solve refuses.", [[1, 1], [2, 2]], [1, 2], 0, []), *REFUSALS),
    generate=partial(_problem, (1, 2, 2, 3, 4, 9), 2),
)

LASSO = declared(
    "regression.lasso",
    "Least squares with a penalty on the sizes of the coefficients, by coordinate descent.",
    uses=("mean", "linear"),
    takes=TAKES,
    gives=GIVES,
    cases=(
        ("shrinks", "alpha is not multiplied by n.", LINE, [1, 2, 3], 0.5, [[4]]),
        ("shrinks-upward", "A negative coefficient moves towards 0.", LINE, [3, 2, 1], 0.5, []),
        ("to-zero", "A coefficient stops at exactly 0.", LINE, [1, 2, 3], 5, [[4]]),
        ("sweeps", "The last digits depend on when it stops.", *PLANE, 0.3, [[1.5, 2.5]]),
        ("constant-column", "It is skipped.", *CONSTANT, 0.001, []),
        ("equal-columns", "The first takes all.", [[1, 1], [2, 2], [3, 3]], [1, 2, 3], 0.5, []),
        (
            "slow-to-settle",
            "It takes 1004 sweeps, more than scikit-learn's limit.",
            *([[0, 0], [1, 1.002]], [0, 3], 0.5, []),
        ),
    ),
    refusals=REFUSALS,
    generate=partial(_problem, (1, 2, 2, 3), 4),
    most_cells=FEW,
    settles=_of_usual_size,
)
