"""Tables, candidates and metrics: what `pooled`, `select` and `nested` ask about."""

from conformance.suite import Draw, Input, Json, schemas

from ... import shapes
from ...arithmetic.arrays import Label, rows
from ...arithmetic.models import NUMBER_METRICS, given_data
from ...arithmetic.selection import Contest

FIELDS = {
    "features": schemas.ROWS,
    "targets": shapes.TARGETS,
    "positive": schemas.nullable(shapes.LABEL),
    "candidates": schemas.array(shapes.MODEL),
    "metric": schemas.TEXT,
}
LINEAR: Input = {"kind": "linear"}
SCALED_LINEAR: Input = {**LINEAR, "standardize": True}


def given_contest(
    features: Json, targets: Json, positive: Label | None, candidates: Json, metric: str
) -> Contest:
    return Contest(given_data(rows(features), targets, positive), candidates, metric)


def trees(*depths: int | None) -> list[Input]:
    return [{"kind": "tree", "max_depth": depth} for depth in depths]


def labelled(count: int, seed: int) -> Input:
    """Three features decide the label, but for noise. Only whole numbers are computed."""
    draw = Draw.seeded(seed)
    features, targets = [], []
    for _ in range(count):
        a, b, c, other = (draw.integer(0, 400) for _ in range(4))
        features.append([a / 4, b, c / 8, other])
        rule = (a > 240 or b > 320) and c > 80
        targets.append("yes" if rule != draw.chance(12) else "no")
    return {"features": features, "targets": targets, "positive": "yes"}


def measured(count: int, seed: int) -> Input:
    """Targets are linear in two features of unlike size, plus noise."""
    draw = Draw.seeded(seed)
    pairs = [(draw.integer(0, 99), draw.integer(1000, 9000)) for _ in range(count)]
    return {
        "features": [[a / 10, b] for a, b in pairs],
        "targets": [(30 * a + b + draw.integer(0, 900)) / 100 for a, b in pairs],
        "positive": None,
    }


def random_search(draw: Draw, count: int, width: int) -> dict[str, Json]:
    if draw.chance(55):
        alphabet = draw.alphabet()
        models = trees(*(draw.choice((0, 1, 1, 2, 3, None)) for _ in range(draw.integer(1, 3))))
        fields: Input = {
            "targets": draw.labels(count, alphabet),
            "positive": draw.choice(alphabet),
            "metric": draw.choice(("accuracy", "precision", "recall", "f1")),
        }
    else:
        models = [LINEAR] * draw.integer(1, 2)
        metric = draw.choice(NUMBER_METRICS)
        fields = {"targets": draw.numbers(count), "positive": None, "metric": metric}
    candidates = [{**m, "standardize": draw.chance(80)} if draw.chance(50) else m for m in models]
    return {"features": draw.rows(count, width), **fields, "candidates": candidates}


def random_partition(draw: Draw, numbers: list[int]) -> list[Json]:
    """Folds of unequal size that test each of two or more rows once."""
    order = draw.shuffled(numbers)
    splits = draw.integer(2, min(len(order), 5))
    places = [*range(splits), *(draw.integer(0, splits - 1) for _ in order[splits:])]
    placed = list(zip(order, places, strict=True))
    return [
        {
            "train": [row for row, place in placed if place != fold],
            "test": [row for row, place in placed if place == fold],
        }
        for fold in range(splits)
    ]
