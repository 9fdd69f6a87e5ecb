from collections.abc import Iterator

from conformance.suite import Draw, Example, Input, Json, Operation, schemas

from ... import shapes
from ...arithmetic.arrays import Label, labels, require_paired, rows
from ...arithmetic.labelling import is_positive
from ...arithmetic.linear import linear_model
from ...arithmetic.logistic import fit_logistic, predict_logistic
from .tables import FIT, UNFIT, drawn_fit, marked, rare_class_table


def run(features: Json, targets: Json, positive: Label, c: float, queries: Json) -> Json:
    require_paired(features, targets)
    table = rows(features)
    asked = rows(queries, table.shape[1])
    weights = fit_logistic(table, is_positive(labels(targets), positive), c)
    probabilities = predict_logistic(weights, asked)
    return {"model": linear_model(weights), "probabilities": probabilities.tolist()}


OVERLAPPING: Input = {
    **marked([1, 2, 3, 4, 5, 6, 8], "0010101"),
    "c": 1,
    "queries": [[0], [4.5], [9]],
}


def examples() -> Iterator[Example]:
    outlying = [[2, 1000], [0, 2], [1, 0], [2, -100], [10, -1], [0, 1]]
    unscaled = [
        [1.7e9 + 100 * x, 1e-7 * y] for x, y in zip(range(7), (3, 1, 4, 1, 5, 9, 2), strict=True)
    ]
    answered: tuple[tuple[str, str, Input], ...] = (
        ("overlapping", "The intercept is free; the coefficient is penalised.", {}),
        ("small-c", "A smaller c is a stronger penalty, whatever the row count.", {"c": 0.01}),
        ("no-signal", "The gradient is 0 at the start.", marked([1, 1, 2, 2], "0101")),
        (
            "constant-feature",
            "It gets 0, and the intercept the base rate.",
            marked([2] * 4, "0001"),
        ),
        ("three-labels", "Every label but positive is negative.", {"targets": [*"0212101"]}),
        ("integer-labels", "positive may be 0.", {"targets": [1, 1, 0, 1, 0, 1, 0], "positive": 0}),
        (
            "separable",
            "Only the penalty stops the weights, and tiny losses must keep their digits.",
            {**marked([1, 2, 4, 5], "0011"), "c": 1e20},
        ),
        (
            "far-queries",
            "exp never gets a positive argument, and a tiny probability is not 1 less another.",
            {"queries": [[-1e6], [-1000], [-50], [-3], [50], [1e6]]},
        ),
        (
            "unscaled",
            "Without centring and scaling, the first system is singular.",
            {**marked(unscaled, "0010101"), "c": 1e14, "queries": unscaled[:2]},
        ),
        (
            "twin-features",
            "The diagonal's 1e-11 keeps the pivot above the limit.",
            {**marked([[x * 1e8] * 2 for x in range(7)], "0010101"), "queries": [[3e8, 3e8]]},
        ),
        (
            "halves-the-step",
            "A full step overshoots here, so it is halved.",
            {**marked([0] * 9 + [1, 1], "00000000010"), "c": 1000, "queries": [[1]]},
        ),
        (
            "halves-again",
            "One step here is halved more than twice.",
            {**marked(outlying, "111110"), "c": 1e6, "queries": []},
        ),
        (
            "stopping-rule",
            "A tolerance of 1e-13 would take one more step.",
            marked([8, 8, 0, 8, 1], "01110"),
        ),
        (
            "penalty-is-a-factor",
            "A weight is multiplied by 1/c, not divided by c.",
            {**rare_class_table(12, 3, 40, seed=1), "c": 0.7, "queries": []},
        ),
        (
            "step-limit",
            "The loop ends after 100 steps, and answers what it has.",
            {**marked([-1, 1], "01"), "c": 1e100, "queries": [[0.01]]},
        ),
        (
            "three-features",
            "The hessian is taken for i <= j, as (h·x[i])·x[j], and mirrored.",
            {**rare_class_table(40, 3, 25, seed=1), "queries": [[0, 0, 0], [1.5, 1, -2]]},
        ),
        ("no-queries", "queries may be empty.", {"queries": []}),
    )
    for slug, why, changed in answered:
        yield Example(slug, why, {**OVERLAPPING, **changed})
    refused: tuple[tuple[str, str, Input], ...] = (
        ("zero-c", "c must be above 0.", {"c": 0}),
        ("negative-c", "c must be above 0.", {"c": -1}),
        *UNFIT,
    )
    for slug, why, changed in refused:
        yield Example(slug, why, {**OVERLAPPING, **changed}, refused=True)


def generate(draw: Draw) -> Input:
    return {**drawn_fit(draw), "c": 0 if draw.chance(2) else draw.choice((0.01, 0.3, 1, 1, 100))}


OPERATION = Operation(
    name="logistic",
    profile="imbalance",
    summary="L2 logistic regression by Newton's method, and probabilities from it.",
    uses=("exp", "log", "mean", "solve", "linear"),
    input_schema=schemas.record(**FIT, c=schemas.NUMBER),
    output_schema=schemas.record(model=shapes.LINEAR_MODEL, probabilities=schemas.NUMBERS),
    function=run,
    examples=examples,
    generate=generate,
)
