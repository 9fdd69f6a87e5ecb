"""A solver's choices combine freely, as in the plain loops of an LU solver that has them all."""

from conformance.suite import Draw
from tests.reference.asking import ask

CHOICES = (
    ("", "last-pivot", "no-pivoting"),
    ("", "signed-pivot", "scaled-pivot"),
    ("", "pivots-fixed-beforehand"),
    ("", "pivot-row-moved"),
    ("", "doolittle-lu"),
    ("", "reciprocal-pivot"),
    ("", "reciprocal-diagonal"),
    ("", "forward-substitution-falling"),
    ("", "forward-substitution-sums-first", "forward-substitution-term-by-term"),
    ("", "back-substitution-falling"),
    ("", "back-substitution-sums-first"),
)


def less(value, terms, sums_first, falling=False):
    total = 0.0 if sums_first else value
    for term in terms[::-1] if falling else terms:
        total = total + term if sums_first else total - term
    return value - total if sums_first else total


def solved(matrix, rhs, has):
    n, doolittle = len(rhs), "doolittle-lu" in has
    a = [[*row, b, max(map(abs, row))] for row, b in zip(matrix, rhs, strict=True)]

    def entry(i, j, k):
        return less(a[i][j], [a[i][m] * a[m][j] for m in range(k)], doolittle)

    def size(i, k):
        value = (matrix if "pivots-fixed-beforehand" in has else a)[i][k]
        scale = a[i][-1] if "scaled-pivot" in has else 1
        return value if "signed-pivot" in has else abs(value) / scale

    for k in range(n):
        for i in range(k, n):
            a[i][k] = entry(i, k, k)
        rows = range(k, n)[:: -1 if "last-pivot" in has else 1]
        p = k if "no-pivoting" in has else max(rows, key=lambda i: size(i, k))
        if "pivot-row-moved" in has:
            a.insert(k, a.pop(p))
        else:
            a[k], a[p] = a[p], a[k]
        for j in range(k + 1, n):
            a[k][j] = entry(k, j, k)
            a[j][k] = a[j][k] * (1 / a[k][k]) if "reciprocal-pivot" in has else a[j][k] / a[k][k]

    x = [row[n] for row in a]
    if doolittle:
        sums_first = "forward-substitution-term-by-term" not in has
    else:
        sums_first = "forward-substitution-sums-first" in has
    for i in range(n):
        terms = [a[i][j] * x[j] for j in range(i)]
        x[i] = less(x[i], terms, sums_first, "forward-substitution-falling" in has)
    for i in reversed(range(n)):
        terms = [a[i][j] * x[j] for j in range(i + 1, n)]
        sums_first = "back-substitution-sums-first" in has
        rest = less(x[i], terms, sums_first, "back-substitution-falling" in has)
        x[i] = rest * (1 / a[i][i]) if "reciprocal-diagonal" in has else rest / a[i][i]
    return x


def test_any_mix_of_choices_gives_the_bits_of_the_plain_loops():
    for seed in range(300):
        draw = Draw.seeded(seed)
        has = [name for names in CHOICES if (name := draw.choice(names))]
        matrix = [
            [draw.choice((1.0, -1.0, 0.5)), *(draw.double() for _ in range(4))] for _ in range(5)
        ]
        rhs = [draw.double() for _ in matrix]
        assert ask("solve", *has, matrix=matrix, rhs=rhs)["solution"] == solved(matrix, rhs, has), (
            has
        )
