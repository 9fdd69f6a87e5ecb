"""Random ingredients for requests, aimed at what ports get wrong.

Everything comes from one source of integers, and floats are built exactly, so a seed gives the same
on every platform.
"""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

T = TypeVar("T")

SIZES = (7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 130)


@dataclass(frozen=True)
class Draw:
    """`integer(low, high)` includes both ends. Lists are kept to about `most` items.

    `long` is the percentage of lists that are long.
    """

    integer: Callable[[int, int], int]
    most: int = 200
    long: int = 12

    WORDS: ClassVar[tuple[str, ...]] = (
        *("mouse", "cat", "bird", "horse", "fish", "dog"),
        *("goat", "wolf", "zebra", "otter", "ant", "yak"),
    )
    """Hash maps list single characters and small integers in sorted order, but not these."""
    ALPHABETS: ClassVar[tuple[Sequence[str | int], ...]] = (
        ("1", "0", "2", "10", "9", "3", "7", "4", "8", "5", "6", "11"),
        (1, 0, 2, 10, 9, -1, 7, 4, 8, 5, 6, 11),
        ("b", "a", "c", "B", "e", "d", "h", "g", "f", "k", "j", "i"),
        tuple("ろいはにほへとちりぬるを"),
        WORDS,
    )

    @classmethod
    def seeded(cls, seed: int, most: int = 200) -> "Draw":
        uniform = random.Random(seed).random  # The one method whose results Python guarantees.
        return cls(lambda low, high: low + int(uniform() * (high - low + 1)), most)

    def chance(self, percent: int) -> bool:
        return self.integer(0, 99) >= 100 - percent

    def choice(self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.integer(0, len(left) - 1)) for _ in items]

    def size(self, least: int = 1) -> int:
        """Mostly small, sometimes at the edge of a block, sometimes large."""
        if self.chance(self.long):
            size = self.choice(SIZES) if self.chance(50) else self.integer(20, 200)
        else:
            size = least + self.integer(0, self.choice((3, 7, 16)))
        return max(least, min(size, self.most))

    def seed(self) -> int:
        if self.chance(40):
            return self.choice((1, -1)) * self.integer(0, (1 << 52) - 1)
        return self.integer(0, 100)

    def decimal(self, low: int, high: int, exponent: int) -> float:
        """A whole number from `low` to `high`, times ten to the `exponent`."""
        return float(f"{self.integer(low, high)}e{exponent}")

    def double(self) -> float:
        """Between -1 and 1, with all its digits."""
        return math.ldexp(self.integer(0, (1 << 53) - 1), -53) * self.choice((1, -1)) + 0.0

    def numbers(self, count: int) -> list[float]:
        """Numbers of one style: tied, short, long, cancelling, of mixed size, or neighbouring."""

        def cancelling() -> float:
            huge = self.choice((1e16, 1e16, 1e33)) * self.choice((1, -1))
            return huge if self.chance(50) else self.decimal(1, 9, 0)

        styles: tuple[Callable[[], float], ...] = (
            lambda: self.decimal(0, 3, 0),
            lambda: self.decimal(-9, 9, 0),
            lambda: self.decimal(1, 9, -1),
            lambda: self.decimal(-99, 99, -1),
            lambda: self.decimal(0, 9999, -2),
            self.double,
            cancelling,
            lambda: self.decimal(-99, 99, self.integer(-9, 9)),
            lambda: 1 + math.ldexp(self.integer(0, 4), self.choice((-52, -30))),
        )
        style = self.choice(styles)
        return [style() for _ in range(count)]

    def rows(self, count: int, width: int) -> list[list[float]]:
        """Now and then a column repeats the first, exactly or nearly."""
        columns = [self.numbers(count) for _ in range(width)]
        if width > 1 and self.chance(15):
            nudge = self.choice((-400, -9, -6))
            columns[-1] = [x + self.decimal(0, 9, nudge) for x in columns[0]]
        return [list(row) for row in zip(*columns, strict=True)]

    def alphabet(self, among: Sequence[Sequence[str | int]] = ALPHABETS) -> Sequence[str | int]:
        return self.choice(among)[: self.choice((2, 2, 2, 3, 3, 4, 6, 12))]

    def labels(self, count: int, alphabet: Sequence[str | int]) -> list[str | int]:
        return [self.choice(alphabet) for _ in range(count)]

    def miscounted(self, items: list[T]) -> list[T]:
        """The list, but now and then one item short, which must be refused."""
        return items[:-1] if self.chance(3) else items
