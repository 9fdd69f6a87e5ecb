"""Lets a digest of many numbers survive changes within a tolerance, and no larger ones.

The doubles are cut into cells a little wider than the tolerance, so a number that moves within it
stays in its cell or enters the next. Knowing the old cell's index modulo 3 is then enough to find
the old cell again, while a number that has moved two cells finds another and changes the digest.
"""

import math
import struct
from collections.abc import Sequence
from fractions import Fraction

from conformance.comparison import Tolerance

_DIGITS = "0123456789abcdefghijklmnopq"  # Each holds three remainders.


class Grid:
    """A cell is `atol` wide up to a knee, and beyond it a fixed number of doubles."""

    def __init__(self, tolerance: Tolerance) -> None:
        relative = math.ceil(min(tolerance.rtol or 0, 1) * 2**53)
        self._doubles = max(tolerance.max_ulps or 0, relative, 1)
        self._atol = Fraction(tolerance.atol or math.ulp(0))
        powers = (2.0**exponent for exponent in range(-1022, 1024))
        least = float(self._atol)
        wide = (power for power in powers if math.ulp(power) * min(self._doubles, 2**64) >= least)
        self._knee = next(wide, math.inf) if tolerance.atol else 0.0

    def place(self, numbers: Sequence[tuple[float, float]], hints: str) -> tuple[list[int], str]:
        """Each number's cell, or the next one if earlier `hints` say so; and hints for those.

        Each number comes with the room of its rounding bound, or 0. That may widen its cells.
        """
        cells = [self._cell_with_room(number, room) for number, room in numbers]
        old = [_DIGITS.find(digit) // unit % 3 for digit in hints for unit in (1, 3, 9)]
        for index, remainder in enumerate(old[: len(cells)]):
            cells[index] += (remainder - cells[index] + 1) % 3 - 1
        triples = (cells[start : start + 3] for start in range(0, len(cells), 3))
        digits = (sum(cell % 3 * 3**place for place, cell in enumerate(t)) for t in triples)
        return cells, "".join(_DIGITS[digit] for digit in digits)

    def _cell_with_room(self, number: float, room: float) -> int:
        narrow = self._cell(number)
        wide = math.floor(Fraction(number) / Fraction(room)) if room else narrow
        return min(narrow, wide, key=abs)

    def _cell(self, number: float) -> int:
        inside = min(abs(number), self._knee)
        beyond = _position(abs(number)) - _position(inside)
        distance = Fraction(inside) / self._atol + Fraction(beyond, self._doubles)
        return math.floor(distance if number >= 0 else -distance)


def _position(number: float) -> int:
    """How many doubles lie between zero and a positive number."""
    return int.from_bytes(struct.pack(">d", number))
