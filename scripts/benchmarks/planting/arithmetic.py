"""The generators, sums and solvers of the habits in habits.py."""

import math
import random
from collections.abc import Iterator
from fractions import Fraction

from ports.plain import generator, linear, refusals, sums
from ports.plain.refusals import Table


def mt19937(seed: int) -> Iterator[int]:
    """The outputs of C++'s `std::mt19937`, which is seeded otherwise than Python's."""
    state = [seed % 2**32]
    for i in range(1, 624):
        state.append((1812433253 * (state[-1] ^ state[-1] >> 30) + i) % 2**32)
    twister = random.Random()
    twister.setstate((3, (*state, 624), None))
    while True:
        yield twister.getrandbits(32)


def lemire_draw(source: Iterator[int], bound: int) -> int:
    """libstdc++'s `uniform_int_distribution`."""
    products = (output * bound for output in source)
    return next(product >> 32 for product in products if product % 2**32 >= 2**32 % bound)


def rounded_draw(source: generator.States, bound: int) -> int:
    """Java's `Math.round(nextDouble() * (bound - 1))`."""
    double = ((next(source) >> 22 << 27) + (next(source) >> 21)) / 2**53
    return math.floor(double * (bound - 1) + 0.5)


def redrawn_once(source: generator.States, bound: int) -> int:
    """The rejection loop, with `if` for `while`."""
    bits = generator.top_bits(next(source))
    if not generator.accepted(bits, bound):
        bits = generator.top_bits(next(source))
    return generator.below(bits, bound)


def halving_sum(terms: list[float]) -> float:
    if len(terms) < 2:
        return terms[0] if terms else 0.0
    half = len(terms) // 2
    return halving_sum(terms[:half]) + halving_sum(terms[half:])


def extended_sum(terms: list[float]) -> float:
    """In x87's `long double`, as R adds. Each term is a whole number of 2^-1074."""
    result, unit = 0, 2**1074
    for term in terms:
        numerator, denominator = term.as_integer_ratio()
        result += numerator * (unit // denominator)
        spacing = 1 << max(result.bit_length() - 64, 0)
        steps, rest = divmod(result, spacing)
        result = (steps + (2 * rest + steps % 2 > spacing)) * spacing
    return result / unit


def decimal_sum(terms: list[float]) -> float:
    """The exact sum of the shortest digits, as with `BigDecimal.valueOf`."""
    return float(sum(Fraction(repr(term)) for term in terms))


def crout(a: Table) -> None:
    """Leaves U, with its diagonal of ones, and the forward substitution's result."""
    n = len(a)

    def rest(i: int, j: int, k: int) -> float:
        return a[i][j] - sums.total([a[i][m] * a[m][j] for m in range(k)])

    for k in range(n):
        for i in range(k, n):
            a[i][k] = rest(i, k, k)
        _bring_pivot(a, k)
        a[k][k:] = [1.0, *(rest(k, j, k) / a[k][k] for j in range(k + 1, n + 1))]


def multiplies_before_dividing(a: Table) -> None:
    for k in range(len(a)):
        _bring_pivot(a, k)
        for i in range(k + 1, len(a)):
            a[i] = [x - a[i][k] * y / a[k][k] for x, y in zip(a[i], a[k], strict=True)]


def swaps_at_each_larger(a: Table) -> None:
    for k in range(len(a)):
        for i in range(k + 1, len(a)):
            if abs(a[i][k]) > abs(a[k][k]):
                a[k], a[i] = a[i], a[k]
        _bring_pivot(a, k)
        for i in range(k + 1, len(a)):
            f = linear.factor(a[i][k], a[k][k])
            a[i] = [x - f * y for x, y in zip(a[i], a[k], strict=True)]


def cholesky_weights(rows: Table, targets: list[float]) -> list[float]:
    columns = _columns(rows)
    n = len(columns)
    # Row i is that of the transposed factor, and ends with the forward substitution's result.
    upper = [[_dot(x, y) for y in [*columns, targets]] for x in columns]
    for i, row in enumerate(upper):
        rests = [linear.subtract(row[j], [r[i] * r[j] for r in upper[:i]]) for j in range(n + 1)]
        refusals.require(rests[i] > 0 and linear.usable(rests[i]), "not positive definite")
        root = math.sqrt(rests[i])
        row[i:] = [root, *(rest / root for rest in rests[i + 1 :])]
    weights: list[float] = []
    for i, row in reversed(list(enumerate(upper))):
        weights.insert(
            0, linear.subtract(row[n], linear.products(row[i + 1 : n], weights)) / row[i]
        )
    return weights


def centred_weights(rows: Table, targets: list[float]) -> list[float]:
    """Centres the data, and takes the intercept from the means, as scikit-learn does."""
    columns = [*_columns(rows)[1:], targets]
    means = [sums.mean(column) for column in columns]
    *xs, t = [[x - mean for x in column] for column, mean in zip(columns, means, strict=True)]
    slopes = linear.solve([[_dot(x, y) for y in xs] for x in xs], [_dot(x, t) for x in xs])
    return [means[-1] - _dot(means[:-1], slopes), *slopes]


def _bring_pivot(a: Table, k: int) -> None:
    p = k + linear.pivot([row[k] for row in a[k:]])
    refusals.require(linear.usable(a[p][k]), "the matrix is singular")
    a[k], a[p] = a[p], a[k]


def _columns(rows: Table) -> Table:
    return [list(column) for column in zip(*rows, strict=True)]


def _dot(first: list[float], second: list[float]) -> float:
    return sums.total(linear.products(first, second))
