from itertools import pairwise

from conformance.suite import Draw, Input, Json, schemas
from conformance.suite.schemas import Schema

from ... import shapes
from .declaring import FEW, POSITIVE, SEED, column, declared, measurements

DEPTH = schemas.nullable(schemas.INTEGER)
FOUR = column(1, 2, 8, 9)


def _model(at: str) -> Schema:
    child = {"$ref": at}
    numbers = {"feature": schemas.INTEGER, "threshold": schemas.NUMBER, "impurity": schemas.NUMBER}
    node = schemas.record(**numbers, left=child, right=child)
    return {"oneOf": [schemas.record(label=shapes.LABEL), node]}


def _has_midpoints(fields: Input) -> bool:
    columns = (sorted(set(each)) for each in zip(*fields["features"], strict=False))
    return all((a + b) / 2 < b for each in columns for a, b in pairwise(each))


def _table(draw: Draw, width: int) -> tuple[Json, Json, int | None, Json]:
    """Features, targets, a depth and queries."""
    many = draw.chance(60)  # The order of a sum of shares shows only with three labels or more.
    count = min(draw.size(9 if many else 2), 24)
    table = measurements(draw, count + draw.integer(0, 3), width)
    if draw.chance(30):  # Splits that tie.
        table = [[draw.decimal(0, 2, 0) for _ in row] for row in table]
    alphabet = draw.choice(Draw.ALPHABETS)[: draw.integer(3, 6) if many else 2]
    targets = draw.miscounted(draw.labels(count, alphabet))
    depth = -1 if draw.chance(2) else draw.choice((1, 2, 2, 0, 3, None if count < 12 else 2))
    return table[:count], targets, depth, table[count:]


def _weighted_tree(draw: Draw) -> tuple[Json, ...]:
    features, targets, depth, queries = _table(draw, draw.integer(1, 2))
    return features, targets, "none" if draw.chance(15) else "balanced", depth, queries


_NONE, _BALANCED = "none", "balanced"
_TWINS = [[1, 1], [2, 2], [3, 3], [4, 4]]
_XOR = [[0, 0], [0, 1], [1, 0], [1, 1]]
WEIGHTED_TREE = declared(
    "weighted.weighted_tree",
    "A classification tree in which each class may weigh the same.",
    uses=("tree",),
    takes={
        "features": schemas.ROWS,
        "targets": shapes.LABELS,
        "class_weight": schemas.TEXT,
        "max_depth": DEPTH,
        "queries": schemas.ROWS,
    },
    gives={
        "weights": schemas.NUMBERS,
        "model": _model("#/properties/model"),
        "predictions": shapes.LABELS,
    },
    cases=(
        ("balanced", "The classes tie, and the first wins.", FOUR, [1, 0, 0, 0], _BALANCED, 0, []),
        ("unweighted", "Each row weighs 1.", FOUR, [1, 0, 0, 0], _NONE, 0, []),
        ("leaf-tie", "The first seen wins.", column(1, 1, 1), [*"bac"], _NONE, None, column(1)),
        ("split-tie", "The first feature and gap win.", _TWINS, [*"abba"], _BALANCED, 1, [[2, 1]]),
        ("no-gain", "A split is made even so.", _XOR, [*"abba"], _NONE, None, _XOR),
        ("on-the-threshold", "It goes left.", FOUR, [*"aabb"], _BALANCED, 1, column(5, 5.001)),
        (
            "weights-set-once",
            "A child is not balanced anew.",
            column(1, 2, 3, 4, 5, 6, 7),
            [*"aabacab"],
            _BALANCED,
            2,
            column(3, 6),
        ),
    ),
    refusals=(
        ("unknown-weight", "There are two kinds.", FOUR, [*"aabb"], "Balanced", 1, []),
        ("negative-depth", "max_depth is not negative.", FOUR, [*"aabb"], _NONE, -1, []),
        ("unpaired", "Each row has a target.", FOUR, [*"aab"], _NONE, 1, []),
        ("query-width", "A query has the features' width.", FOUR, [*"aabb"], _NONE, 1, [[1, 2]]),
    ),
    generate=_weighted_tree,
    most_cells=FEW,
    settles=_has_midpoints,
)


def _forest(draw: Draw) -> tuple[Json, ...]:
    width = draw.integer(1, 4)
    features, targets, depth, queries = _table(draw, width)
    trees, kept = draw.integer(1, 4), draw.integer(1, width + 1)
    return features, targets, trees, kept, depth, abs(draw.seed()), queries


_WIDE = [[1, 9, 4, 2], [2, 3, 8, 6], [8, 7, 1, 5], [9, 1, 6, 0], [5, 4, 2, 8], [3, 6, 9, 7]]
_SIX = [*"abcabc"]
_MEMBER = schemas.record(
    rows=schemas.ROW_NUMBERS,
    columns=schemas.array(schemas.INTEGER),
    model=_model("#/properties/trees/items/properties/model"),
    importances=schemas.NUMBERS,
)
FOREST = declared(
    "forest.forest",
    "Trees on drawn rows and columns, their vote, and each column's importance.",
    uses=("tree", "shuffle"),
    takes={
        "features": schemas.ROWS,
        "targets": shapes.LABELS,
        "trees": POSITIVE,
        "max_features": POSITIVE,
        "max_depth": DEPTH,
        "seed": SEED,
        "queries": schemas.ROWS,
    },
    gives={
        "trees": schemas.array(_MEMBER),
        "importances": schemas.NUMBERS,
        "predictions": shapes.LABELS,
    },
    cases=(
        ("book", "The first tree draws rows 2, 3, 0, 2.", FOUR, [*"aabb"], 5, 1, None, 0, FOUR),
        ("columns", "They are sorted, and keep their numbers.", _WIDE, _SIX, 3, 2, 2, 1, _WIDE),
        ("all-columns", "They are shuffled even so.", _WIDE, _SIX, 2, 9, None, 2, []),
        ("vote-tie", "The earlier tree wins.", _WIDE, _SIX, 2, 1, 1, 3, _WIDE),
        ("no-split", "Importances of 0 stay 0.", _TWINS, [*"aabb"], 2, 1, 0, 0, [[1, 1]]),
        ("one-row", "Each tree is a leaf.", [[1, 2]], [7], 2, 1, None, 0, [[0, 0]]),
    ),
    refusals=(
        ("negative-depth", "max_depth is not negative.", FOUR, [*"aabb"], 1, 1, -1, 0, []),
        ("unpaired", "Each row has a target.", FOUR, [*"aab"], 1, 1, 1, 0, []),
        ("query-width", "A query has the features' width.", FOUR, [*"aabb"], 1, 1, 1, 0, [[1, 2]]),
    ),
    generate=_forest,
    most_cells=FEW,
    settles=_has_midpoints,
)
