from collections.abc import Iterator

from conformance.suite import (
    AsStep,
    Draw,
    Example,
    Input,
    Json,
    Operation,
    example,
    refusal,
    schemas,
)

from ...arithmetic.arrays import floats
from ...arithmetic.metrics import regression
from ...arithmetic.models import NUMBER_METRICS


def run(actual: list[float], predicted: list[float]) -> Json:
    return regression(floats(actual), floats(predicted))


def examples() -> Iterator[Example]:
    tenths = [int(digit) / 10 for digit in "0536919964573222"]
    for slug, why, actual, predicted in (
        ("even-errors", "Errors 1, 1, 1, 1: MSE 1, MAE 1.", [1, 2, 3, 4], [2, 3, 4, 5]),
        ("one-large-error", "Errors 0, 0, 0, 4: MSE 4, MAE 1.", [1, 2, 3, 4], [1, 2, 3, 8]),
        ("both-signs", "Errors of opposite sign don't cancel.", [0.0, 0.0], [1.5, -0.5]),
        ("mse-comes-first", "MSE is 2; RMSE squared is 2.0000000000000004.", [0, 0], [2, 0]),
        ("root-of-the-mean", "RMSE is not sqrt(sum)/sqrt(n).", [0, 0, 0], [1, 1, 2]),
        ("subtracts-first", "Expanding the square loses the error.", [1e9], [1e9 + 0.5]),
        ("in-row-order", "Small errors after a large one are lost.", [0] * 3, [1e16, 1.0, 1.0]),
        ("tiny-error", "Its square is 0, but its size is not.", [0.0], [1e-200]),
        ("no-lanes", "Sixteen errors are added one by one.", [0] * 16, tenths),
        ("perfect", "No error at all.", [0.1, -2.5], [0.1, -2.5]),
    ):
        yield example(slug, why, actual=actual, predicted=predicted)
    unequal = "Paired lists must be of one length."
    yield refusal("fewer-predicted", unequal, actual=[1.0, 2.0], predicted=[1.0])
    yield refusal("more-predicted", unequal, actual=[1.0], predicted=[1.0, 2.0])
    yield refusal("empty", "There is nothing to score.", actual=[], predicted=[])


def generate(draw: Draw) -> Input:
    count = draw.size()
    return {"actual": draw.numbers(count), "predicted": draw.miscounted(draw.numbers(count))}


OPERATION = Operation(
    name="regression",
    profile="core",
    summary="MSE, RMSE and MAE of predicted numbers.",
    uses=("mean",),
    input_schema=schemas.record(actual=schemas.NUMBERS, predicted=schemas.NUMBERS),
    output_schema=schemas.record(**dict.fromkeys(NUMBER_METRICS, schemas.NUMBER)),
    function=run,
    examples=examples,
    generate=generate,
    as_step=AsStep(
        regression,
        lambda actual, predicted: {"actual": actual.tolist(), "predicted": predicted.tolist()},
        lambda _, output: output,
    ),
)
