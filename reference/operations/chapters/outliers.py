from conformance.suite import Draw, Json, schemas

from .declaring import SHARE, column, declared


def _quantile(draw: Draw) -> tuple[Json, ...]:
    q = draw.choice((0.25, 0.75, draw.decimal(0, 100, -2), abs(draw.double())))
    return draw.numbers(draw.size()), q


QUANTILE = declared(
    "outliers.quantile",
    "A quantile, interpolated between the two nearest values.",
    uses=("echo",),
    takes={"values": schemas.NUMBERS, "q": SHARE},
    gives={"value": schemas.NUMBER},
    cases=(
        ("lower-quartile", "The book's figure, 1.75.", [4, 1, 3, 2], 0.25),
        ("upper-quartile", "The book's figure, 3.25.", [4, 1, 3, 2], 0.75),
        ("least", "10 sorts after 9.", [10, 9, 100], 0),
        ("greatest", "No value past the last is read.", [10, 9, 100], 1),
        ("one-value", "It is every quantile.", [0.3], 0.4),
        ("from-below", "Past the middle too, it starts at the lower value.", [0.1, 0.7], 0.7),
    ),
    refusals=(("empty", "There must be values.", [], 0.5),),
    generate=_quantile,
)

IQR_OUTLIERS = declared(
    "outliers.iqr_outliers",
    "Which values lie more than k interquartile ranges outside the quartiles.",
    uses=("quantile",),
    takes={"values": schemas.NUMBERS, "k": schemas.NUMBER},
    gives={"outliers": schemas.BOOLEANS},
    cases=(
        ("both-sides", "The flags keep the given order.", [3, 50, 2, -50, 4], 1.5),
        ("on-the-fences", "A value on a fence is no outlier.", [-1, 2, 3, 4, 7], 1.5),
        ("past-the-fences", "These are just outside.", [-1.000000001, 2, 3, 4, 7.000000001], 1.5),
        ("other-k", "k is not always 1.5.", [-1, 2, 3, 4, 7], 1),
        ("no-range", "With equal quartiles, all else is an outlier.", [5, 5, 5, 5, 6], 1.5),
    ),
    refusals=(("empty", "There must be values.", [], 1.5),),
    generate=lambda draw: (draw.numbers(draw.size()), draw.choice((1.5, 1.5, 0.0, 0.5, 1.0, 3.0))),
)


def _z_outliers(draw: Draw) -> tuple[Json, ...]:
    return draw.rows(draw.size(2), draw.integer(1, 3)), draw.choice((0.5, 1.0, 1.0, 1.5, 2.0, 3.0))


Z_OUTLIERS = declared(
    "outliers.z_outliers",
    "The rows that are within so many standard deviations of the mean in every column.",
    uses=("mean",),
    takes={"features": schemas.ROWS, "threshold": schemas.NUMBER},
    gives={"kept": schemas.ROW_NUMBERS},
    cases=(
        ("on-the-threshold", "With n - 1, these are at exactly 1.", column(1, 2, 3), 1),
        ("past-the-threshold", "Both sides count.", column(1, 2, 3), 0.999999999),
        ("any-column", "One column is enough.", [[9, 0], [0, 0], [0, 0], [0, -9]], 1.2),
        ("constant", "A constant column drops nothing.", [[2, 0], [2, 0], [2, 9]], 1),
        ("once", "Without 100, the 9 would be far out too.", column(0, 1, 0, 1, 9, 100), 1.5),
    ),
    refusals=(
        ("one-row", "n - 1 must not be 0.", column(1), 3),
        ("ragged", "Rows must be of one width.", [[1], [2, 3]], 3),
    ),
    generate=_z_outliers,
)
