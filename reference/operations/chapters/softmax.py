from conformance.suite import Draw, Json, schemas

from .declaring import FEW, NATURAL, SHARE, STRINGS, TABLE, column, declared, measurements
from .trees import FOUR


def _softmax(draw: Draw) -> tuple[Json, ...]:
    count = draw.size()
    return (draw.numbers(count) if draw.chance(30) else measurements(draw, 1, count)[0],)


SOFTMAX = declared(
    "softmax.softmax",
    "Scores as probabilities.",
    uses=("exp",),
    takes={"scores": schemas.NUMBERS},
    gives={"probabilities": schemas.NUMBERS},
    cases=(
        ("book", "The book's figures.", [1, 2, 3]),
        ("large", "Without the greatest taken off, exp overflows.", [1000, 1001, 999]),
        ("very-negative", "The greatest is not 0.", [-1000, -1001]),
        ("underflow", "A probability may be subnormal, or 0.", [0, -720, -800]),
        ("equal", "Each is 1/3.", [0.5, 0.5, 0.5]),
        ("empty", "No scores are no refusal.", []),
    ),
    generate=_softmax,
)


def _cross_entropy(draw: Draw) -> tuple[Json, ...]:
    count, width = draw.size(), draw.integer(1, 3)
    short = draw.chance(50)
    targets = [draw.integer(0, width - 1) for _ in range(count)]
    table = [
        [draw.decimal(0, 100, -2) if short else abs(draw.double()) for _ in range(width)]
        for _ in targets
    ]
    return table, draw.miscounted(targets)


CROSS_ENTROPY = declared(
    "softmax.cross_entropy",
    "The mean negative logarithm of the probabilities of the true classes.",
    uses=("log",),
    takes={
        "probabilities": schemas.array(schemas.array(SHARE, minItems=1), title="rows"),
        "targets": schemas.array(schemas.INTEGER),
    },
    gives={"loss": schemas.NUMBER},
    cases=(
        ("certain-and-wrong", "The book's figure: the logarithm of 1e-12.", [[0, 1]], [0]),
        ("certain-and-right", "1e-12 is added, so the loss is below 0.", [[0, 1]], [1]),
        ("mean", "It is not the sum.", [[0.7, 0.2, 0.1], [0.1, 0.3, 0.6]], [0, 1]),
        ("empty", "No rows are no refusal.", [], []),
    ),
    refusals=(
        ("target-too-large", "Columns are numbered from 0.", [[0.5, 0.5]], [2]),
        ("target-negative", "It doesn't count from the end.", [[0.5, 0.5]], [-1]),
        ("unpaired", "Each row has a target.", [[0.5, 0.5]], []),
        ("ragged", "Rows must be of one width.", [[1], [0.5, 0.5]], [0, 0]),
    ),
    generate=_cross_entropy,
)


def _softmax_regression(draw: Draw) -> tuple[Json, ...]:
    count = min(draw.size(2), 20)
    table = measurements(draw, count + draw.integer(0, 2), draw.choice((1, 2, 2, 3, 9)))
    alphabet = draw.alphabet(Draw.ALPHABETS[:4])[:4]  # Words would change the case `long`.
    targets = draw.miscounted(list(map(str, draw.labels(count, alphabet))))
    return table[:count], targets, draw.choice((0.1, 0.37, 1.0)), draw.integer(1, 3), table[count:]


_AABB = [*"aabb"]
SOFTMAX_REGRESSION = declared(
    "softmax.softmax_regression",
    "Regression on several classes, by gradient descent on the whole table.",
    uses=("softmax", "cross_entropy"),
    takes={
        "features": schemas.ROWS,
        "targets": STRINGS,
        "rate": schemas.NUMBER,
        "epochs": NATURAL,
        "queries": schemas.ROWS,
    },
    gives={
        "classes": STRINGS,
        "weights": TABLE,
        "bias": schemas.NUMBERS,
        "losses": schemas.NUMBERS,
        "predictions": STRINGS,
    },
    cases=(
        ("book", "The book's first four losses.", FOUR, _AABB, 1, 4, FOUR),
        ("no-epochs", "All scores tie, and the first class wins.", FOUR, [*"bbca"], 1, 0, [[1]]),
        ("class-order", "Classes sort as text.", FOUR, ["a", "9", "B", "10"], 0.1, 1, [[9]]),
        (
            "by-column",
            "A row of weights is a column's.",
            [[1, 0], [0, 2], [3, 1]],
            [*"abc"],
            0.3,
            2,
            [],
        ),
        ("one-class", "Nothing is learnt.", column(1, 2), ["a", "a"], 1, 2, [[3]]),
    ),
    refusals=(
        ("unpaired", "Each row has a target.", FOUR, ["a"], 1, 1, []),
        ("empty", "There must be rows.", [], [], 1, 1, []),
        ("query-width", "A query has the features' width.", FOUR, _AABB, 1, 1, [[1, 2]]),
    ),
    generate=_softmax_regression,
    most_cells=FEW,
)
