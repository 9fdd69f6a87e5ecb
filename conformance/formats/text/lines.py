"""A lazy list of a text's lines. Where two texts have the same bytes, nothing is parsed."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import chain, compress, count, islice, repeat
from operator import contains, ne, or_
from typing import NamedTuple

from conformance.values.lazy import LazyList

_PIECE = 2**15
"""So many bytes are cut into lines at a time. All at once takes twice as long for short lines."""


class Unlike(NamedTuple):
    """Some `indices`, and the lines that two texts have there."""

    indices: list[int]
    mine: list[bytes]
    theirs: list[bytes]


class Lines(LazyList):
    """The lines of a text from the byte `start` on. Each ends in a line feed."""

    def __init__(self, text: bytes, start: int = 0) -> None:
        self._text = text
        self._offsets, self._firsts = [start], [0]
        while start < len(text):
            end = text.find(b"\n", start + _PIECE) + 1 or len(text)
            self._firsts.append(self._firsts[-1] + text.count(b"\n", start, end))
            self._offsets.append(start := end)
        self._last: tuple[int, list[bytes]] = -1, []

    def __len__(self) -> int:
        return self._firsts[-1]

    def line(self, index: int) -> bytes:
        piece = bisect(self._firsts, index) - 1
        if piece != self._last[0]:
            self._last = piece, self._bytes(piece).split(b"\n")
        return self._last[1][index - self._firsts[piece]]

    def lines(self, indices: Sequence[int]) -> list[bytes]:
        if isinstance(indices, range) and indices and indices.step == 1:
            self.line(indices.start)
            piece, lines = self._last
            first = self._firsts[piece]
            if indices.stop <= self._firsts[piece + 1]:
                return lines[indices.start - first : indices.stop - first]
        return list(map(self.line, indices))

    def unlike(self, other: "Lines", *, every: bool = False) -> Iterator[Unlike]:
        """In batches, the lines that differ in their bytes or may hold a NaN."""
        pieces = map(other._bytes, range(len(other._firsts) - 1))
        others = chain.from_iterable(piece.split(b"\n") for piece in pieces)
        batch = Unlike([], [], [])
        for number, first in enumerate(self._firsts[:-1]):
            mine = (piece := self._bytes(number)).split(b"\n")
            theirs = list(islice(others, len(mine)))
            flags = repeat(True, len(mine)) if every else map(ne, mine, theirs)
            if (b"n" in piece or b"N" in piece) and b"nan" in piece.lower():
                flags = map(or_, flags, map(contains, map(bytes.lower, mine), repeat(b"nan")))
            places = list(compress(count(), flags))
            batch.indices.extend([first + place for place in places])
            batch.mine.extend(map(mine.__getitem__, places))
            batch.theirs.extend(map(theirs.__getitem__, places))
            if len(batch.indices) >= len(mine):
                yield batch
                batch = Unlike([], [], [])
        if batch.indices:
            yield batch

    def _bytes(self, piece: int) -> bytes:
        return self._text[self._offsets[piece] : self._offsets[piece + 1] - 1]


def ended(text: bytes, blank: bytes) -> bytes:
    """The text with one line feed in place of the `blank` characters at its end."""
    is_right = text.endswith(b"\n") and text[-2:-1] not in blank
    return text if is_right else text.rstrip(blank) + b"\n"
