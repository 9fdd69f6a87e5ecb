from conformance.suite import Draw, Json, schemas

from .declaring import STRINGS, TABLE, column, declared
from .preparing import words

DUMMIES = declared(
    "features.dummies",
    "A column of 0 and 1 for each category but the first.",
    uses=("echo",),
    takes={"values": STRINGS, "queries": STRINGS},
    gives={"categories": STRINGS, "values": TABLE},
    cases=(
        ("first-dropped", "It is the least, not the first seen.", ["S", "C", "Q"], ["C", "Q", "S"]),
        ("text-order", "Text sorts by code point.", ["a", "9", "B", "10", "é", "f"], ["9", "é"]),
        ("blank", "An empty string is no category.", ["", "f", "m", "f"], ["", "m"]),
        ("unseen", "An unseen query is all 0.", ["f", "m"], ["x"]),
        ("one-category", "Each row is empty.", ["f", "f"], ["f", "m"]),
        ("all-blank", "There is no first to drop.", [""], ["f"]),
    ),
    refusals=(("empty", "There must be values.", [], []),),
    generate=lambda draw: (words(draw, draw.size()), words(draw, draw.integer(0, 4))),
)


def _scale(draw: Draw) -> tuple[Json, ...]:
    count = draw.size()
    table = draw.rows(count + draw.integer(0, 3), draw.integer(1, 3))
    return table[:count], table[count:]


SCALE = declared(
    "features.scale",
    "As standardize, but only a deviation of exactly 0 is replaced by 1.",
    uses=("mean",),
    takes={"features": schemas.ROWS, "queries": schemas.ROWS},
    gives={"means": schemas.NUMBERS, "scales": schemas.NUMBERS, "values": TABLE},
    cases=(
        ("divisor-n", "The scale of 1 and 5 is 2.", column(1, 5), column(1, 5, 100)),
        ("columns", "Each has its own mean and scale.", [[1, 10], [2, 40], [4, 20]], [[3, 3]]),
        ("divides", "49 · (1/49) is not 1.", column(-49, 49), column(49)),
        ("constant", "It has scale 1, and is still centred.", column(5, 5), column(5, 7)),
        ("constant-tenths", "Its spread is 1.4e-17, which is kept.", [[0.1]] * 3, [[0.1]]),
        ("far-from-zero", "A one-pass variance gives 0.", column(1e9, 1e9 + 1), column(1e9)),
    ),
    refusals=(
        ("empty", "There must be rows.", [], []),
        ("ragged", "Rows must be of one width.", [[1], [2, 3]], []),
        ("query-width", "A query has the features' width.", column(1, 2), [[1, 2]]),
    ),
    generate=_scale,
    order_only=("constant-tenths",),
)


def _polynomial(draw: Draw) -> tuple[Json, ...]:
    width = draw.integer(1, 4)
    return draw.miscounted(["RM", "b", "面積", "a"][:width]), draw.rows(draw.size(), width)


POLYNOMIAL = declared(
    "features.polynomial",
    "The columns, followed by their squares and products.",
    uses=("echo",),
    takes={"names": STRINGS, "features": schemas.ROWS},
    gives={"names": STRINGS, "values": TABLE},
    cases=(
        ("order", "Squares stand among the products.", ["c", "a", "b"], [[2, 3, 5], [0.1, -7, 0]]),
        ("one-column", "There is no constant column.", ["面積"], column(1.1)),
        ("same-name", "Columns are told apart by place.", ["a", "a"], [[2, 3]]),
    ),
    refusals=(
        ("names", "Each column has a name.", ["a"], [[1, 2]]),
        ("empty", "There must be rows.", ["a"], []),
    ),
    generate=_polynomial,
)
