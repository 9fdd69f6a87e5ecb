from conformance.suite import Draw, Json, schemas

from .declaring import MANY, SEED, SHARE, STRING, STRINGS, TABLE, column, declared

CELL = schemas.nullable(schemas.NUMBER)
CELLS = schemas.array(schemas.array(CELL, minItems=1), title="rows")
GROUPS = schemas.array(STRINGS)
WORDS = ("S", "C", "Q", "", "10", "9", "a", "B", "é", "女", "男")


def words(draw: Draw, count: int) -> list[str]:
    some = draw.shuffled(WORDS)[: draw.integer(2, 6)]
    return [draw.choice(some) for _ in range(count)]


def _with_blanks(draw: Draw, values: list[float]) -> list[float | None]:
    return [None if draw.chance(20) else value for value in values]


def _split(draw: Draw) -> tuple[Json, ...]:
    count = draw.choice((draw.size(0), draw.size(0), 25, 50, 100))
    return count, draw.decimal(0, 100, -2), abs(draw.seed())


SPLIT = declared(
    "preparing.split",
    "Shuffled row numbers, cut into training rows and a share of test rows.",
    uses=("shuffle",),
    takes={"count": schemas.COUNT, "ratio": SHARE, "seed": SEED},
    gives={"train": schemas.ROW_NUMBERS, "test": schemas.ROW_NUMBERS},
    cases=(
        ("test-rows-last", "The test rows are the end of the shuffled order.", 10, 0.3, 0),
        ("rounds-up", "2.1 test rows are 3.", 10, 0.21, 1),
        ("product-rounded", "100 · 0.07 is a little over 7, so 8 rows are tested.", 100, 0.07, 0),
        ("product-rounded-down", "10 · 0.1 is 1, though 0.1 is over a tenth.", 10, 0.1, 2),
        ("no-test-rows", "A ratio of 0 is no refusal.", 4, 0, 3),
        ("no-training-rows", "A ratio of 1 is no refusal.", 4, 1, 3),
        ("no-rows", "A count may be 0.", 0, 0.5, 0),
        ("large-seed", "The seed has more than 32 bits.", 9, 0.5, 1099006878917),
    ),
    refusals=(("negative-count", "A count is not negative.", -1, 0.5, 0),),
    generate=_split,
    settles=lambda fields: fields["count"] <= MANY,
)


def _impute_mean(draw: Draw) -> tuple[Json, ...]:
    count = draw.size(2)
    table = [_with_blanks(draw, row) for row in draw.rows(count + 2, draw.integer(1, 3))]
    return table[:count], table[count:]


IMPUTE_MEAN = declared(
    "preparing.impute_mean",
    "Queries, with each null replaced by the mean of that column of the features.",
    uses=("mean",),
    takes={"features": CELLS, "queries": CELLS},
    gives={"means": schemas.NUMBERS, "values": TABLE},
    cases=(
        ("null-is-not-zero", "A null is not counted.", column(1, None, 5), column(None, 7)),
        ("zero-is-not-null", "A 0 is counted, and is not replaced.", column(0, 3), column(0, None)),
        ("by-column", "A null drops no other cell.", [[1, None], [2, 8], [None, 9]], [[None] * 2]),
        ("no-queries", "queries may be empty.", column(0.1, 0.2, 0.3), []),
    ),
    refusals=(
        ("all-null", "A column needs a value.", [[1, None], [2, None]], []),
        ("empty", "There must be rows.", [], []),
        ("query-width", "A query has the features' width.", column(1), [[1, None]]),
    ),
    generate=_impute_mean,
)


def _group_median(draw: Draw) -> tuple[Json, ...]:
    count = draw.size(2)
    groups = [[draw.choice("123"), draw.choice("fm")] for _ in range(count + 3)]
    return _with_blanks(draw, draw.numbers(count)), draw.miscounted(groups[:count]), groups[-5:]


_A, _B = ["a"], ["b"]
GROUP_MEDIAN = declared(
    "preparing.group_median",
    "The median of each queried group's values, or of all values.",
    uses=("echo",),
    takes={"values": schemas.array(CELL), "groups": GROUPS, "queries": GROUPS},
    gives={"overall": schemas.NUMBER, "fills": schemas.NUMBERS},
    cases=(
        ("odd-and-even", "10 sorts after 9.", [10, 2, 9, 1, 4], [_A, _A, _A, _B, _B], [_A, _B]),
        ("halved-sum", "It isn't lower + (upper - lower) / 2.", [0.1, 0.7], [_A, _A], [_A]),
        ("unseen-group", "It gets the overall median.", [1, 2, 6], [_A, _A, _B], [["c"]]),
        ("null-group", "Nulls alone are no values.", [0, 3, None], [_A, _A, _B], [_B, _A]),
        (
            "groups-are-lists",
            "Joining a group's strings would merge these.",
            [1, 2, 4, 8, 16],
            [["a", "b"], ["ab", ""], ["a,b"], ["b", "a"], []],
            [["a", "b"], ["ab", ""], ["a,b"], ["b", "a"], []],
        ),
    ),
    refusals=(
        ("all-null", "There must be a value.", [None], [_A], []),
        ("unpaired", "Each value has a group.", [1, 2], [_A], []),
    ),
    generate=_group_median,
)

MODE = declared(
    "preparing.mode",
    "The most frequent string that isn't empty.",
    uses=("echo",),
    takes={"values": STRINGS},
    gives={"value": STRING},
    cases=(
        ("most-frequent", "It is neither the first nor the least.", ["C", "S", "Q", "S"]),
        ("tie", "The least wins: not the first, last or greatest.", ["Q", "C", "S"] * 2),
        ("tie-of-digits", '"10" is less than "9".', ["9", "10"]),
        ("tie-of-cases", '"B" is less than "a".', ["a", "B"]),
        ("blanks", "Empty strings don't count, but a space does.", ["", "", "", " ", "S", " "]),
        ("zero", '"0" is not empty.', ["0", "1", "0"]),
    ),
    refusals=(
        ("all-blank", "There must be a string that isn't empty.", ["", ""]),
        ("empty", "There must be values.", []),
    ),
    generate=lambda draw: (words(draw, draw.size()),),
)
