from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, example, refusal, schemas

from ... import shapes
from ...arithmetic.arrays import Label
from ...arithmetic.partitions import group_kfold


def run(groups: list[Label], splits: int) -> Json:
    return {"folds": [fold.json() for fold in group_kfold(groups, splits)]}


def examples() -> Iterator[Example]:
    for slug, why, groups, splits in (
        ("largest-first", "The largest group goes to fold 0.", [*"abbbcc"], 3),
        ("scattered", "A group's rows needn't be adjacent; both sides rise.", [*"abacab"], 2),
        ("fewest-rows", "A group joins the fold with the fewest rows.", [*"aaaaaabbbccd"], 2),
        ("tied-folds", "Of equally light folds, the first.", [*"aaaaabbbccd"], 2),
        ("tied-groups", "Of equally large groups, the greatest label is first.", [*"bcad"], 4),
        ("integer-order", "Integers are ordered by value: 10, 9, 2, -1.", [9, -1, 10, 2], 4),
        ("digit-order", 'Strings are ordered as text: "9", "10", "1".', ["10", "9", "1"], 3),
        ("letter-case", "No locale: a is greater than B.", ["B", "a", "C", ""], 4),
        ("words", "Tied groups go by label, not by hash.", ["cat", "mouse", "dog", "horse"], 4),
        ("code-points", "U+20BB7 is greater than U+FF71, unlike in UTF-16.", ["ｱ", "𠮷"], 2),
        ("many-ties", "Twenty tied groups keep their order.", [7 * i % 20 for i in range(40)], 3),
    ):
        yield example(slug, why, groups=groups, splits=splits)
    for slug, why, groups, splits in (
        ("one-split", "splits must be at least 2.", [*"abc"], 1),
        ("too-few-groups", "splits is bounded by the groups, not the rows.", [*"aabb"], 3),
        ("empty", "There must be rows.", [], 2),
    ):
        yield refusal(slug, why, groups=groups, splits=splits)


def generate(draw: Draw) -> Input:
    groups = draw.labels(draw.size(4), draw.choice(Draw.ALPHABETS)[: draw.integer(3, 12)])
    most = len(set(groups))
    splits = draw.choice((1, most + 1)) if draw.chance(4) else draw.integer(2, max(2, most))
    return {"groups": groups, "splits": splits}


OPERATION = Operation(
    name="group_kfold",
    profile="selection",
    summary="Folds of about equal size that keep each group on one side.",
    uses=("echo",),
    input_schema=schemas.record(groups=shapes.LABELS, splits=schemas.COUNT),
    output_schema=schemas.record(folds=shapes.FOLDS),
    function=run,
    examples=examples,
    generate=generate,
)
