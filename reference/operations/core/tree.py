from collections.abc import Iterator

from conformance.suite import AsStep, Draw, Example, Input, Json, Operation, schemas

from ... import shapes
from ...arithmetic.arrays import Floats, Label, Labels, labels, rows
from ...arithmetic.tree import tree
from . import tree_cases, tree_orders


def run(features: Json, targets: list[Label], max_depth: int | None, queries: Json) -> Json:
    table = rows(features)
    asked = rows(queries, table.shape[1])
    model, predictions = tree(table, labels(targets), max_depth, asked)
    return {"model": model, "predictions": predictions.tolist()}


def as_request(features: Floats, targets: Labels, max_depth: int | None, queries: Floats) -> Input:
    lists = {"features": features.tolist(), "targets": targets.tolist()}
    return {**lists, "max_depth": max_depth, "queries": queries.tolist()}


def examples() -> Iterator[Example]:
    yield from tree_cases.leaves()
    yield from tree_cases.splits()
    yield from tree_orders.votes()
    yield from tree_orders.shares()
    yield from tree_cases.refusals()


def generate(draw: Draw) -> Input:
    width, count = draw.integer(1, 3), draw.size()
    features, alphabet = draw.rows(count, width), draw.alphabet()
    targets = draw.labels(count, alphabet)
    depth = draw.choice((1, 2, 0, 3, None if count < 40 else 6))
    if draw.chance(25):  # Splits that tie, or that gain nothing as each row has a contrary twin.
        features = [[draw.decimal(0, 1, 0) for _ in range(width)] for _ in range(count)]
        if draw.chance(40):
            features = features[: (count + 1) // 2] * 2
            targets = [label for label in alphabet[:2] for _ in features[::2]]
    elif draw.most >= 30 and draw.chance(50):  # The order of a sum of shares shows only with many.
        count = max(count, draw.integer(20, 30))
        features = [[draw.decimal(0, 99, 0) for _ in range(width)] for _ in range(count)]
        targets, depth = draw.labels(count, draw.choice(Draw.ALPHABETS)), 8

    def query() -> list[float]:
        pairs = zip(draw.choice(features), draw.choice(features), strict=True)
        return [(a + b) / 2 + 0.0 for a, b in pairs]

    return {
        "features": features,
        "targets": draw.miscounted(targets),
        "max_depth": -1 if draw.chance(2) else depth,
        "queries": [query() for _ in range(draw.integer(0, 4))],
    }


SUBTREE = {"$ref": "#/properties/model"}
NODE = schemas.record(
    feature=schemas.INTEGER,
    threshold=schemas.NUMBER,
    impurity=schemas.NUMBER,
    left=SUBTREE,
    right=SUBTREE,
)

OPERATION = Operation(
    name="tree",
    profile="core",
    summary="A classification tree by Gini impurity, and predictions from it.",
    uses=("echo",),
    input_schema=schemas.record(
        features=schemas.ROWS,
        targets=shapes.LABELS,
        max_depth=schemas.nullable(schemas.INTEGER),
        queries=schemas.ROWS,
    ),
    output_schema=schemas.record(
        model={"oneOf": [schemas.record(label=shapes.LABEL), NODE]}, predictions=shapes.LABELS
    ),
    function=run,
    examples=examples,
    generate=generate,
    order_only=(
        "divides-before-comparing",
        "five-labels",
        "better-by-one-ulp",
        "better-by-two-ulp",
        "better-by-a-few-ulp",
    ),
    as_step=AsStep(tree, as_request, lambda _, got: (got["model"], labels(got["predictions"]))),
)
