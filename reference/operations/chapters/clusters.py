from conformance.suite import Draw, Json, schemas

from .declaring import FEW, NATURAL, POSITIVE, SEED, TABLE, column, declared, measurements

GIVES = {
    "labels": schemas.array(schemas.INTEGER),
    "centers": TABLE,
    "sse": schemas.NUMBER,
    "iterations": schemas.INTEGER,
}
PAIRS = column(0, 1, 10, 11, 20, 21)


def _points(draw: Draw) -> list[list[float]]:
    points = measurements(draw, min(draw.size(3), 20), draw.choice((1, 2, 2, 3, 9)))
    return [[draw.decimal(0, 2, 0) for _ in row] for row in points] if draw.chance(20) else points


def _kmeans(draw: Draw) -> tuple[Json, ...]:
    points = _points(draw)
    centers = [draw.choice(points) for _ in range(draw.integer(1, 3))]
    return points, centers, draw.choice((300, 300, 0, 1, 2))


KMEANS = declared(
    "clusters.kmeans",
    "k-means from given centres.",
    uses=("mean",),
    takes={"points": schemas.ROWS, "centers": schemas.ROWS, "max_iterations": NATURAL},
    gives=GIVES,
    cases=(
        ("local-optimum", "The book's figure, 101.", PAIRS, column(0, 1, 10), 300),
        ("settled", "Seeing no change takes one iteration.", PAIRS, column(0.5, 10.5, 20.5), 300),
        ("tie", "The first of equally near centres wins.", column(0, 1, 2), column(2, 0), 300),
        ("empty-cluster", "It keeps its centre.", column(0, 1), column(0, 50), 300),
        ("no-iterations", "The points are assigned even so.", PAIRS, column(0, 12), 0),
        ("assigned-again", "The labels are of the last centres.", PAIRS, column(0, 1), 1),
        ("tiny-move", "There is no tolerance.", column(0, 1), column(0.5000000000000001), 300),
        ("squares", "Distance is not by city blocks.", [[0, 0]], [[3, 0], [2, 2]], 0),
    ),
    refusals=(
        ("no-points", "There must be points.", [], column(1), 1),
        ("no-centres", "There must be centres.", column(1), [], 1),
        ("centre-width", "A centre has the points' width.", column(1), [[1, 2]], 1),
    ),
    generate=_kmeans,
    most_cells=FEW,
)


def _kmeans_restarts(draw: Draw) -> tuple[Json, ...]:
    restarts = 0 if draw.chance(3) else draw.integer(1, 3)
    return _points(draw), draw.integer(1, 3 + draw.chance(10)), abs(draw.seed()), restarts


KMEANS_RESTARTS = declared(
    "clusters.kmeans_restarts",
    "The best of several runs of k-means, each from shuffled points.",
    uses=("kmeans", "shuffle"),
    takes={"points": schemas.ROWS, "k": POSITIVE, "seed": SEED, "restarts": schemas.COUNT},
    gives=GIVES,
    cases=(
        ("one-run", "It has the seed itself.", PAIRS, 3, 0, 1),
        ("best-run", "Each run has the next seed.", PAIRS, 3, 4, 4),
        ("tie", "The first of equally good runs wins.", column(0, 1, 10, 11), 2, 0, 4),
        ("every-point", "k may be n.", column(3, 1, 2), 3, 7, 1),
        ("seed-carries", "seed + i passes 2^31.", PAIRS, 3, 2**31 - 1, 3),
    ),
    refusals=(
        ("too-many-clusters", "k is at most n.", column(1, 2), 3, 0, 1),
        ("no-restart", "There is at least one run.", column(1, 2), 1, 0, 0),
    ),
    generate=_kmeans_restarts,
    most_cells=FEW,
    settles=lambda fields: fields["seed"] + fields["restarts"] <= 2**53,
)
