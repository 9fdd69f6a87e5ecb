import math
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

from ...arithmetic.arrays import floats, rows
from ...arithmetic.solve import SMALLEST_PIVOT, solve, solver


def run(matrix: list[list[float]], rhs: list[float]) -> Json:
    return {"solution": solve(rows(matrix), floats(rhs)).tolist()}


def examples() -> Iterator[Example]:
    draw = Draw.seeded(4)
    answered: tuple[tuple[str, str, Json, Json], ...] = (
        ("one-unknown", "5/3 is one division, not 5·(1/3).", [[3]], [5]),
        ("exact", "Every step is exact: 1 and 2.", [[2, 1], [1, 3]], [4, 7]),
        ("needs-pivot", "The first row can't be the pivot.", [[0, 2], [3, 1]], [1, 1]),
        ("largest-pivot", "A usable pivot gives way to a larger.", [[1e-11, 1], [1, 1]], [1, 2]),
        ("negative-pivot", "Pivots are compared by size.", [[1e-11, 1], [-1, 1]], [1, 2]),
        ("smallest-pivot", "A pivot of exactly 1e-12 is used.", [[SMALLEST_PIVOT]], [1]),
        ("small-determinant", "The limit is on each pivot alone.", [[1e-7, 0], [0, 1e-7]], [1, 2]),
        ("small-factor", "A tiny entry is eliminated too.", [[1, 1], [1e-13, 1]], [1e13, 2]),
        ("tiny-factor", "No epsilon skips a row.", [[1, 1], [1e-100, 1]], [1e100, 3]),
        ("tiny-solution", "No epsilon makes it 0.", [[2, 1], [1, 3]], [4e-100, 7e-100]),
        (
            "larger-by-one-ulp",
            "The second row is the pivot: sizes are compared with no epsilon.",
            [[1e-11, 3], [math.nextafter(1e-11, 1), -7]],
            [1, 2],
        ),
        ("unscaled-rows", "Rows aren't scaled to choose a pivot.", [[2, 2e17], [1, 1]], [2e17, 2]),
        (
            "one-swap",
            "The pivot row is swapped in once, not at each larger entry: that decides a later tie.",
            [[0, 3, -1], [-2, -1, 0], [-3, 3, 2]],
            [4, 5, 1],
        ),
        (
            "term-by-term",
            "Back-substitution takes the terms off one at a time, in rising column order.",
            [[1, 1, 1], [0, 1, 0], [0, 0, 1]],
            [1e16, 1e16, 1],
        ),
        (
            "five-unknowns",
            "Shows any other order: f is one division, then each product is rounded.",
            [[draw.decimal(-99, 99, -1) for _ in range(5)] for _ in range(5)],
            [draw.decimal(-99, 99, -1) for _ in range(5)],
        ),
    )
    for slug, why, matrix, rhs in answered:
        yield example(slug, why, matrix=matrix, rhs=rhs)
    refused: tuple[tuple[str, str, Json, Json], ...] = (
        ("singular", "The last pivot is 0.", [[1, 2], [2, 4]], [1, 2]),
        ("singular-with-zeros", "A zero right-hand side is no excuse.", [[1, 2], [2, 4]], [0, 0]),
        ("long-row", "Rows must be of one width.", [[1, 0], [0, 1, 5]], [1, 2]),
        ("wide", "The matrix must be square.", [[1, 0, 5], [0, 1, 7]], [1, 2]),
        ("tall", "It must be square, even if there is a solution.", [[1], [2]], [1, 2]),
        ("short-rhs", "Each row needs one right-hand side.", [[1, 0], [0, 1]], [1]),
        ("zero-column", "The first pivot is 0.", [[0, 1], [0, 2]], [1, 2]),
        ("pivot-all-but-zero", "Not only 0 is refused.", [[1e-300]], [1e-300]),
        ("pivot-too-small", "One double below 1e-12.", [[math.nextafter(SMALLEST_PIVOT, 0)]], [1]),
        ("ragged", "Rows must be of one width.", [[1, 2], [3]], [1, 2]),
        ("unequal-lengths", "Each row needs one right-hand side.", [[1, 0], [0, 1]], [1, 2, 3]),
        ("empty", "There is nothing to solve.", [], []),
    )
    for slug, why, matrix, rhs in refused:
        yield refusal(slug, why, matrix=matrix, rhs=rhs)


def generate(draw: Draw) -> Input:
    n = min(draw.most, draw.choice((1, 2, 2, 3, 3, 4, draw.integer(5, 8), 9, 11)))
    if draw.chance(20):  # Triangular, so that back-substitution is all that rounds.
        matrix = [[float(j == i or i == 0) for j in range(n)] for i in range(n)]
        return {"matrix": matrix, "rhs": draw.numbers(n)}
    return {"matrix": draw.rows(n, n), "rhs": draw.miscounted(draw.numbers(n))}


OPERATION = Operation(
    name="solve",
    profile="core",
    summary="A linear system, by Gaussian elimination with partial pivoting.",
    uses=("echo",),
    input_schema=schemas.record(matrix=schemas.ROWS, rhs=schemas.NUMBERS),
    output_schema=schemas.record(solution=schemas.NUMBERS),
    function=run,
    examples=examples,
    generate=generate,
    order_only=("term-by-term", "unscaled-rows"),
    as_step=AsStep(
        solver,
        lambda a: {"matrix": a[:, :-1].tolist(), "rhs": a[:, -1].tolist()},
        lambda _, output: floats(output["solution"]),
    ),
)
