"""The search for the fewest changes to a point after which it reproduces some clues.

Boxes of rules are taken nearest first. A box's nearest point is replayed on the clues. At the first
that it fails, all that fails there in the same way is cut out of the box, and the pieces that are
left go back in line.
"""

import heapq
import time
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from conformance.causes.box_rules import OutOfTime
from conformance.causes.evidence import Clue
from conformance.causes.replay import Fit, Replay, fit_under
from conformance.causes.space import Box, Point

MOST_POINTS = 30
DELAY = 2
"""An unpromising box waits in line as if it needed this many more changes."""


class Reach(NamedTuple):
    """How far a search goes: to the variants in `box`, and to so many `changes`."""

    box: Box
    changes: int


class _Lead(NamedTuple):
    """A box in line, whose points are at `least` so many changes from the start.

    `base` is the start, perhaps with a wide deviation. `failed` is set if the box's nearest point
    has been replayed already, and failed that clue.
    """

    base: Point
    box: Box
    least: int
    delay: int = 0
    failed: Clue | None = None


class Search:
    """Changes to `start` that reproduce `target`, and keep reproducing the clues in `kept`.

    `tried` counts the points that it has replayed.
    """

    def __init__(self, replay: Replay, start: Point, target: Clue, kept: Sequence[Clue]) -> None:
        self._replay, self._space = replay, replay.space
        self._start, self._target, self._kept = start, target, kept
        self._line: list[tuple[int, int, _Lead]] = []
        self._arrival = count(
            step=-1
        )  # Of equally near boxes the newest is first: it is most alike.
        self.tried = 0
        self.changes = 0
        self.complete = True

    def points(self, reach: Reach, deadline: float) -> list[Point]:
        """The nearest that fit, each `changes` away. If time runs out, those found so far."""
        found: list[Point] = []
        self.changes = reach.changes
        self._queue_roots(reach)
        try:
            for point, least in islice(self._fitting(deadline), MOST_POINTS):
                found = [*found, point] if least == self.changes else [point]
                self.changes = least
        except OutOfTime:
            self.complete = False
        return found

    def _queue_roots(self, reach: Reach) -> None:
        space, start = self._space, self._start
        taken = self._replay.taken(self._target, start)
        taken &= space.fields(reach.box & ~space.specified)
        if reach.box & ~space.likely:
            for wide in reversed(space.wide):
                new = space.bits[wide] & ~start
                if (new & taken).bit_count() > 1 or new & taken & ~space.everything:
                    base = space.adding(start, [wide])
                    box = (reach.box | start) & ~space.fields(space.bits[wide]) | base
                    self._queue(_Lead(base, box, 1))
        self._queue(_Lead(start, reach.box | start, 0))

    def _queue(self, lead: _Lead) -> None:
        if lead.least <= self.changes:
            heapq.heappush(self._line, (lead.least + lead.delay, next(self._arrival), lead))

    def _fitting(self, deadline: float) -> Iterator[tuple[Point, int]]:
        space = self._space
        while self._line:
            lead = heapq.heappop(self._line)[-1]
            if lead.least > self.changes:
                continue
            if time.thread_time() > deadline:
                raise OutOfTime
            base, box, least, delay, failed = lead
            point, changed = space.nearest(box, base), space.fields(base & ~box)
            if failed is None:
                failed = self._first_failure(point, deadline)
                if failed and self._is_far(failed, point) and not self._is_far(failed, self._start):
                    delay = DELAY
                if failed and box & changed == point & changed:
                    # Cutting costs more than replaying, and all the pieces need more changes.
                    self._queue(_Lead(base, box, least + 1, delay, failed))
                    continue
                if least == self.changes:
                    box &= changed | point
            rules = self._replay.rules(box, point, deadline)
            if failed is None:
                rules.keep_only(point)
                if space.named(point) is not None:
                    yield point, least
            else:
                fit_under(failed, rules)
            far = failed is not None and self._is_far(failed, point)
            for fork in rules.forks:
                late = far and self._only_rounding(space.nearest(fork, base) & ~point)
                away = (base & ~fork).bit_count() + (base != self._start)
                self._queue(_Lead(base, fork, away, max(delay, DELAY * late)))

    def _first_failure(self, point: Point, deadline: float) -> Clue | None:
        self.tried += 1
        changed = point & ~self._start
        kept = (c for c in self._kept if self._replay.taken(c, self._start) & changed)
        for clue in (*kept, self._target):
            if self._replay.fit(clue, point, deadline) is not Fit.EXACT:
                return clue
        return None

    def _is_far(self, clue: Clue, point: Point) -> bool:
        return self._replay.fit(clue, point) is Fit.FAR

    def _only_rounding(self, added: int) -> bool:
        """Rounding seldom closes a wide gap."""
        found = self._space.named(added)
        return bool(found) and all(each.kind == "rounding" for each in found or ())
