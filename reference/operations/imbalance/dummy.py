from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, example, refusal, schemas

from ... import shapes
from ...arithmetic.dummy import STRATEGIES, dummy


def run(strategy: str, targets: list[Json], count: int, seed: int) -> Json:
    return {"predictions": dummy(strategy, targets, count, seed).tolist()}


def examples() -> Iterator[Example]:
    answered: tuple[tuple[str, str, str, Json, int], ...] = (
        ("most-frequent", "The rare class is never predicted.", "most_frequent", [1, 0, 0, 0], 3),
        ("tie", "Of equals the first seen wins, not the least.", "most_frequent", [*"bcaacb"], 1),
        ("tied-words", "Nor the first by hash.", "most_frequent", ["dog", "mouse", "cat"], 1),
        ("stratified", "A prediction is a random row's label.", "stratified", [*"01000"], 20),
        ("power-of-two", "nextInt has its own path for 4 rows.", "stratified", [3, 1, 2, 1], 8),
        ("mean", "The mean is added from the left.", "mean", [0.1, 0.2, 0.3], 2),
        ("mean-of-integers", "It need not be whole.", "mean", [1, 2], 1),
        ("none", "A count may be 0.", "stratified", ["a"], 0),
    )
    for slug, why, strategy, targets, count in answered:
        yield example(slug, why, strategy=strategy, targets=targets, count=count, seed=42)
    refused: tuple[tuple[str, str, str, Json, int], ...] = (
        ("unknown-strategy", "There is no such strategy.", "oracle", [0, 1], 1),
        ("no-targets", "Even for no predictions.", "most_frequent", [], 0),
        ("negative-count", "A count can't be negative.", "most_frequent", [0, 1], -1),
        ("mean-of-strings", "A string is not a number.", "mean", ["1", "2"], 1),
    )
    for slug, why, strategy, targets, count in refused:
        yield refusal(slug, why, strategy=strategy, targets=targets, count=count, seed=0)


def generate(draw: Draw) -> Input:
    strategy, size = draw.choice(STRATEGIES), draw.size()
    return {
        "strategy": strategy,
        "targets": draw.numbers(size) if strategy == "mean" else draw.labels(size, draw.alphabet()),
        "count": -1 if draw.chance(3) else draw.size(0),
        "seed": draw.seed(),
    }


OPERATION = Operation(
    name="dummy",
    profile="imbalance",
    summary="Baseline predictions, made without looking at any feature.",
    uses=("random_ints", "mean", "tree"),
    input_schema=schemas.record(
        strategy=schemas.TEXT, targets=shapes.TARGETS, count=schemas.COUNT, seed=schemas.SEED
    ),
    output_schema=schemas.record(predictions=shapes.TARGETS),
    function=run,
    examples=examples,
    generate=generate,
)
