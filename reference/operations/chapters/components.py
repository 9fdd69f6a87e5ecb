from conformance.suite import Draw, Json, schemas

from .declaring import FEW, TABLE, column, declared, measurements

LONGER = 120
"""Another rotation may take all 100 sweeps where the specified one takes 1."""


def _eigen(draw: Draw) -> tuple[Json, ...]:
    n = draw.integer(1, min(4, draw.most))
    a = draw.rows(n, n) if draw.chance(25) else measurements(draw, n, n)
    return (draw.miscounted([[a[min(i, j)][max(i, j)] for j in range(n)] for i in range(n)]),)


EIGEN = declared(
    "components.eigen",
    "The eigenvalues and eigenvectors of a symmetric matrix, by Jacobi rotations.",
    uses=("echo",),
    takes={"matrix": schemas.ROWS},
    gives={"values": schemas.NUMBERS, "vectors": TABLE, "sweeps": schemas.INTEGER},
    cases=(
        ("book", "theta is 0, and t is 1.", [[2, 1], [1, 2]]),
        ("negative-zero", "theta is -0, and t is still 1.", [[2, -1], [-1, 2]]),
        ("diagonal", "Values fall by value, not size.", [[1, 0, 0], [0, -5, 0], [0, 0, 3]]),
        ("equal-values", "Their vectors keep their order.", [[2, 0, 0], [0, 7, 0], [0, 0, 2]]),
        ("one-by-one", "There is nothing to rotate.", [[-3]]),
        ("three", "Rotations go row by row.", [[4, 1, -2], [1, 2, 0.5], [-2, 0.5, 3]]),
        ("zero-entry", "It is skipped.", [[1, 0, 1], [0, 1, 0], [1, 0, 3]]),
        ("overflow", "theta · theta is infinite.", [[1, 1e-170, 0], [1e-170, 2, 1], [0, 1, 3]]),
        ("under-the-limit", "Twice its square is under 1e-30.", [[1, 7e-16], [7e-16, 1]]),
        (
            "on-the-limit",
            "A sum of exactly 1e-30 gets a sweep.",
            [[1, 5e-16, 5e-16], [5e-16, 2, 0], [5e-16, 0, 3]],
        ),
        (
            "on-the-limit-late",
            "So does that sum in the last row.",
            [[3, 0, 5e-16], [0, 7, -5e-16], [5e-16, -5e-16, 0]],
        ),
        (
            "on-the-limit-in-blocks",
            "And in two blocks.",
            [[0, 5e-16, 0, 0], [5e-16, 3, 0, 0], [0, 0, 2, 5e-16], [0, 0, 5e-16, 9]],
        ),
        ("over-the-limit", "Both halves of the matrix count.", [[1, 8e-16], [8e-16, 1]]),
    ),
    refusals=(
        ("asymmetric", "Symmetry is exact.", [[1, 0.3], [0.30000000000000004, 1]]),
        ("not-square", "The matrix is square.", [[1, 2]]),
        ("empty", "There must be rows.", []),
    ),
    generate=_eigen,
    most_cells=FEW,
    longer=LONGER,
)


def _pca(draw: Draw) -> tuple[Json, ...]:
    count, width = min(draw.size(2), 40), draw.integer(1, 4)
    table = measurements(draw, count + draw.integer(0, 2), width)
    return table[:count], draw.integer(1, width + draw.chance(5)), table[count:]


_CLOUD = [[2.5, 2.4, 1], [0.5, 0.7, 3], [2.2, -2.9, 0], [1.9, 2.2, 4], [-3.1, 3, 2]]
PCA = declared(
    "components.pca",
    "Principal components, and queries projected on them.",
    uses=("mean", "eigen"),
    takes={"features": schemas.ROWS, "components": schemas.COUNT, "queries": schemas.ROWS},
    gives={
        "means": schemas.NUMBERS,
        "components": TABLE,
        "variances": schemas.NUMBERS,
        "ratios": schemas.NUMBERS,
        "sweeps": schemas.INTEGER,
        "values": TABLE,
    },
    cases=(
        ("divisor", "The variance of 1 and 5 is 8.", column(1, 5), 1, column(4)),
        ("all-components", "Queries are centred by the features' means.", _CLOUD, 3, [[1, 2, 3]]),
        ("ratio-of-all", "The dropped variances count in the ratio.", _CLOUD, 1, []),
        ("sign-tie", "The first of equal magnitudes decides.", [[1, 2], [2, 1], [4, 4]], 2, []),
    ),
    refusals=(
        ("one-row", "n - 1 must not be 0.", column(1), 1, []),
        ("no-components", "There is at least one.", column(1, 2), 0, []),
        ("too-many-components", "There is at most one for each column.", column(1, 2), 2, []),
        ("query-width", "A query has the features' width.", column(1, 2), 1, [[1, 2]]),
    ),
    generate=_pca,
    most_cells=FEW,
    longer=LONGER,
)
