"""Another generator as a source of draws, which is a value: its name, its seed and its position."""

from functools import partial
from itertools import count, islice
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from conformance.suite import Deviation

from ...arithmetic import generator
from ...arithmetic.arrays import Floats, Ints, floats
from ...arithmetic.generator import Source
from .family import FAMILY
from .words import Words

_resting: dict["Position", Words] = {}
"""The stream that was drawn from last. A bootstrap goes on from it, batch after batch."""


class Position(NamedTuple):
    member: str
    seed: int
    words_used: int = 0

    def ints(self, bounds: Ints) -> tuple[Ints, Source]:
        stream, used = self._stream(), count(self.words_used)
        counted = map(itemgetter(0), zip(stream, used, strict=False))
        below = FAMILY[self.member].below
        values = np.array([below(counted, n) for n in bounds.tolist()], dtype=np.int64)
        after = self._replace(words_used=next(used))
        _resting.clear()
        _resting[after] = stream
        return values, after

    def doubles(self, count: int) -> Floats:
        stream, double = self._stream(), FAMILY[self.member].generator.double
        return floats([double(stream) for _ in range(count)])

    def _stream(self) -> Words:
        if self.words_used and (resting := _resting.pop(self, None)):
            return resting
        stream = FAMILY[self.member].generator.words(self.seed)
        next(islice(stream, self.words_used, self.words_used), None)
        return stream


DEVIATIONS = [
    Deviation(
        name,
        "convention",
        f"Draws from {member.generator.what}, {member.how}.",
        "Write out java.util.Random as specified. Or keep this one: its folds are as valid.",
        {generator.start: partial(Position, name)},
        member.seen_in,
    )
    for name, member in FAMILY.items()
]
