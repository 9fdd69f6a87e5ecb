"""Python in many styles. The tests hold each function, once rewritten, to its original."""

from __future__ import annotations

import datetime
import functools
import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from math import exp as e_to_the
from typing import Annotated, Literal, NamedTuple, TypedDict

import neighbour
from annotated_types import Ge, Gt, Le
from neighbour import scaled as rescaled

RATE = 0.07 / 12
BRACKETS = [(1000.0, 0.1), (5000.0, 0.25)]
_MEMO = {0: 1.0}
halve = lambda x: x * 3 / 6  # noqa: E731


class Side(Enum):
    BUY = "buy"
    SELL = "sell"


class Point(NamedTuple):
    x: float
    y: float


class Row(TypedDict):
    name: str
    weight: float


@dataclass
class Node:
    value: float
    children: list[Node] = field(default_factory=list)


@dataclass(frozen=True)
class Vector:
    x: float
    y: float

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)

    def __mul__(self, factor):
        return Vector(self.x * factor, self.y * factor)

    def __lt__(self, other):
        return self.length < other.length

    @property
    def length(self):
        return math.hypot(self.x, self.y)


class Running:
    def __init__(self):
        self.__total, self.at, self.seen = 0.0, 0, [0.0, 0.0]

    def advance(self):
        self.at = 1 - self.at
        return 0.1

    def add(self, x):
        self.__total += x * 0.1
        self.seen[self.at] += self.advance() * x
        return self.__total


class Doubled(Running):
    def add(self, x):
        return super().add(2 * x)


def checked(function):
    @functools.wraps(function)
    def wrapper(*args, **named):
        return function(*args, **named) * 1.1 / 3

    return wrapper


def _helper(a, b):
    return a + (b - a) * 0.3


def classes(xs: list[float]) -> list[float]:
    running = Doubled()
    return [*map(running.add, xs), *running.seen]


def own_operators(a: Vector, b: Vector, t: float) -> Vector:
    total = a
    for each in sorted([a, b]):
        total += each * t
    return total + a * t + b


def recursion(node: Node) -> float:
    return node.value + sum(map(recursion, node.children)) / 3


def generator(xs: Iterable[float]) -> Iterator[float]:
    total = 0.0
    for x in xs:
        total += x
        yield total / 3


def closure(xs: Sequence[float], /, *, gain: float = 0.5) -> float:
    total = 0.0

    def peek():
        nonlocal total
        total *= gain
        return 0.1

    for x in xs:
        total += x + peek()
    return total


def comprehensions(rows: list[list[float]]) -> dict[int, float]:
    return {at: y for at, row in enumerate(rows) if (y := sum(x * x for x in row) - 1) > 0}


@checked
def decorated(a: float, b: float) -> float:
    return _helper(a, b) * RATE + halve(a) + neighbour.scaled(b) + rescaled(a)


@functools.cache
def cached(n: Annotated[int, Ge(0), Le(30)]) -> float:
    return 1.0 if n < 2 else cached(n - 1) * 1.1 / 3 + cached(n - 2)


def memoised(n: Annotated[int, Ge(0), Le(30)]) -> float:
    if n not in _MEMO:
        _MEMO[n] = memoised(n - 1) * 1.1 / 3 + 0.7
    return _MEMO[n]


def caught(x: float) -> float:
    try:
        return 1 / x + math.log(x)
    except ZeroDivisionError:
        return -1.0


def shadowed(xs: list[float]) -> float:
    def round(x):
        return x / 3

    max = 0.25
    return round(sum(xs, max))


def tax(income: Annotated[float, Gt(0)], side: Side, unit: Literal["yen", "euro"]) -> str:
    due = 0
    for limit, share in BRACKETS:
        if 0 < limit <= income:
            due += (income - limit) * share
    due = -due if side is Side.SELL else due
    return f"{due:,.2f} {unit} of {income}, {due / income:.1%} {income!r:>8}"


def grouped(rows: list[Row]) -> list[tuple[str, float]]:
    sums, again = defaultdict(float), {}
    for row in rows:
        sums[row["name"]] += row["weight"]
        again[row["name"]] = again.get(row["name"], 0) - row["weight"]
    pairs = [(name, total / 3 - again[name]) for name, total in sums.items()]
    pairs.sort(key=lambda pair: pair[1], reverse=True)
    return pairs


def commonest(words: list[str], weights: Mapping[str, float]) -> str | None:
    counts = Counter(words)
    return max(counts, key=lambda word: counts[word] * weights.get(word, 1), default=None)


def aliased(xs: list[float]) -> list[float]:
    sums = other = [0.0, -0.0]
    grown = kept = []
    for at, x in enumerate(xs):
        sums[at % 2] += x
        other[0] /= 3
        sums[-1] -= 0
        grown += [x]
    return sums + kept + [len(xs)] * 2


def integers(a: int, b: int) -> list[int]:
    mixed = (a * 1103515245 + 12345) & 0x7FFFFFFF
    mixed ^= mixed << 13
    mixed %= 1000003
    return [mixed, a // 7, b % -5, *divmod(a - b, 3), int(a / 3), round(b, -1), a**2 >> 1]


def libraries(xs: list[float], p: Point) -> list[float]:
    if len(xs) < 2:
        raise ValueError(f"{len(xs)} are too few")
    spread = [statistics.mean(xs), statistics.fmean(xs), statistics.stdev(xs), math.fsum(xs)]
    powers = [e_to_the(-abs(p.x)), abs(p.y) ** 0.3, p.x**3, math.log(abs(p.y) + 2, 3)]
    return [*spread, *powers, *map(math.floor, xs), round(p.x, ndigits=2), math.sin(p.y)]


def exact(a: int, b: Annotated[int, Gt(0)], day: datetime.date) -> tuple[float, str, int]:
    share = sum(Fraction(n, b) * a for n in range(3)) + Fraction(1, 3) ** 2
    return float(share), str(round(Decimal(a) / b, 2)), day.toordinal() % 7


def newton(x: Annotated[float, Gt(0)]) -> float:
    guess, rounds = x, 0
    while abs(guess * guess - x) > 1e-9 * x:
        guess -= (guess * guess - x) / (2 * guess)
        rounds += 1
    else:
        guess **= 2
    match rounds:
        case 0 | -1:
            return 0.0
    return guess
