"""The search for the smallest sets of deviations that reproduce a port's answers.

Boxes of rules are taken cheapest first. A box's cheapest set is replayed on the cases, earliest and
smallest first. At the first case that it fails, all that fails there in the same way is cut out of
the box, and the pieces that are left go back in line.
"""

import heapq
import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from reference.arithmetic.arrays import Json
from reference.deviations import catalogue
from reference.deviations.deviation import Deviation
from reference.refusal import Refusal
from reference.replay.evidence import Evidence, Fit
from reference.replay.space import Box, Space, Wide
from reference.replay.trial import Memory, OutOfTime, Trial

MOST_SETS = 25
DELAY = 2
"""An unpromising box waits in line as if it needed this many more deviations."""


@dataclass(frozen=True)
class Found:
    """Equally small sets, the likeliest first. `complete` says that the search missed none."""

    sets: list[list[str]]
    complete: bool


class _Lead(NamedTuple):
    """A box in line. A fit within it needs at `least` that many deviations.

    `failed` is set if its cheapest set has been replayed already, and failed that case.
    """

    wide: Wide
    box: Box
    least: int
    delay: int = 0
    failed: Evidence | None = None


class Replay:
    """Remembers what it has computed, so that later questions about one port are cheap."""

    def __init__(self, evidence: Sequence[Evidence], preferred: Sequence[str] = ()) -> None:
        possible = [d for d in catalogue().values() if all(e.may_come_from(d) for e in evidence)]
        possible.sort(key=lambda each: (each.name not in preferred, not each.seen_in))
        self._rank = {deviation: i for i, deviation in enumerate(possible)}
        self._preferred = set(preferred)
        self._space = Space(possible)
        self._memory: Memory = {}
        self._taken = 0

    def _trial(self, box: Box, deadline: float = math.inf) -> Trial:
        return Trial(self._space, self._memory, box, deadline)

    def _under(self, names: Sequence[str]) -> Trial:
        return self._trial(self._space.point(catalogue()[name] for name in names))

    def answer(self, evidence: Evidence, names: Sequence[str] = ()) -> Json | Refusal:
        trial = self._under(names)
        answer = evidence.answer(trial)
        self._taken |= trial.taken
        return answer

    def reproduces(self, evidence: Evidence, names: Sequence[str]) -> bool:
        return evidence.fit(self._under(names)) is Fit.EXACT

    def changes_a_step_of(self, name: str, evidence: Evidence) -> bool:
        trial = self._under(())
        evidence.answer(trial)
        return any(trial.taken & self._space.field[step] for step in catalogue()[name].replaces)

    def search(self, evidence: Sequence[Evidence], seconds: float) -> Found:
        """`evidence` comes in the order to work in. Ask for each one's plain `answer` first."""
        sets: list[tuple[Deviation, ...]] = []
        complete = False
        try:
            for found in self._fitting(evidence, time.thread_time() + seconds):
                sets = [each for each in sets if len(each) == len(found)] + [found]
                if len(sets) == MOST_SETS:
                    break
            else:
                complete = True
        except OutOfTime:
            pass
        sets.sort(key=self._unlikeliness)
        return Found([[each.name for each in found] for found in sets], complete)

    def _unlikeliness(self, found: tuple[Deviation, ...]) -> tuple[int, int, list[int]]:
        """A port more likely has one kind of sum in two places than two kinds."""
        names = {each.name for each in found}
        kinds = {name.partition("@")[0] for name in names}
        return len(names - self._preferred), len(kinds), sorted(self._rank[d] for d in found)

    def _fitting(
        self, evidence: Sequence[Evidence], deadline: float
    ) -> Iterator[tuple[Deviation, ...]]:
        """Sets that fit, none larger than the one before."""
        space, plain = self._space, self._under(())
        line: list[tuple[int, int, _Lead]] = []
        arrival = count(step=-1)  # Of equally cheap boxes the newest is first: it is most alike.
        smallest = math.inf

        def queue(lead: _Lead) -> None:
            heapq.heappush(line, (lead.least + lead.delay, next(arrival), lead))

        for wide, box in space.roots(self._taken):
            queue(_Lead(wide, box, len(wide)))
        while line:
            wide, box, least, delay, failed = heapq.heappop(line)[-1]
            if least > smallest:
                continue
            if time.thread_time() > deadline:
                raise OutOfTime
            habits = space.cheapest(wide, box)
            if failed is None:
                point = self._trial(space.preferred(box), deadline)
                failed = next((e for e in evidence if e.fit(point) is not Fit.EXACT), None)
                if failed and failed.fit(point) is Fit.FAR and failed.fit(plain) is not Fit.FAR:
                    delay = DELAY  # This box is further off than no deviation at all.
                if failed and space.has_one_cheapest(box):
                    # Cutting costs more than replaying, and all the pieces need more deviations.
                    queue(_Lead(wide, box, least + 1, delay, failed))
                    continue
            trial = self._trial(box, deadline)
            far = failed is not None and failed.fit(trial) is Fit.FAR
            if failed is None:
                smallest = least
                trial.keep_only(trial.point)
                yield habits
            for fork in trial.forks:
                needed = space.cheapest(wide, fork)
                # Rounding seldom closes a wide gap.
                late = far and all(each.kind == "rounding" for each in {*needed} - {*habits})
                queue(_Lead(wide, fork, len(needed), max(delay, DELAY * late)))
