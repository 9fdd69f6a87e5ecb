"""The search for the smallest sets of deviations that reproduce a port's answers.

Boxes of rules are taken cheapest first. A box's cheapest set is replayed on the cases, earliest and
smallest first. At the first case that it fails, all that fails there in the same way is cut out of
the box, and the pieces that are left go back in line.
"""

import heapq
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from reference.arithmetic.arrays import Input, Json, Path
from reference.deviations import catalogue
from reference.deviations.deviation import Deviation
from reference.operation import Operation, print_numbers, printed
from reference.refusal import Refusal
from reference.replay.space import Box, Space, Wide
from reference.replay.trial import Memory, OutOfTime, Trial
from reference.rules import SPECIFICATION

MOST_SETS = 25


@dataclass(frozen=True, eq=False)
class Evidence:
    """One answer of the port. Whoever checked it says what counts as the same answer.

    `output` is None for a refusal. `allows` tells whether a value may stand at a path of it.
    """

    operation: Operation
    input: Input
    output: Json
    matches: Callable[[Json | Refusal], bool]
    allows: Callable[[Path, Json], bool]


@dataclass(frozen=True)
class Found:
    """Equally small sets, the likeliest first. `complete` says that the search missed none."""

    sets: list[list[str]]
    complete: bool


class Replay:
    """Remembers what it has computed, so that later questions about one port are cheap."""

    def __init__(self, evidence: Sequence[Evidence], preferred: Sequence[str] = ()) -> None:
        ranked = sorted(
            catalogue().values(), key=lambda d: (d.name not in preferred, not d.seen_in)
        )
        self._rank = {deviation: i for i, deviation in enumerate(ranked)}
        self._space = Space([d for d in ranked if _may_have_printed(d, evidence)])
        self._memory: Memory = {}
        self._taken = 0

    def _trial(self, box: Box, deadline: float = math.inf) -> Trial:
        return Trial(self._space, self._memory, box, deadline)

    def _under(self, names: Sequence[str]) -> Trial:
        return self._trial(self._space.point(catalogue()[name] for name in names))

    def answer(self, evidence: Evidence, names: Sequence[str] = ()) -> Json | Refusal:
        trial = self._under(names)
        answer = _answer(trial, evidence)
        self._taken |= trial.taken
        return answer

    def reproduces(self, evidence: Evidence, names: Sequence[str]) -> bool:
        return _reproduces(self._under(names), evidence)

    def changes_a_step_of(self, name: str, evidence: Evidence) -> bool:
        trial = self._under(())
        _answer(trial, evidence)
        return any(trial.taken & self._space.field[step] for step in catalogue()[name].replaces)

    def search(self, evidence: Sequence[Evidence], seconds: float) -> Found:
        """`evidence` comes in the order to work in. Ask for each one's plain `answer` first."""
        deadline = time.thread_time() + seconds
        line: list[tuple[int, int, Wide, Box]] = []
        arrival = count(step=-1)  # Of equally cheap boxes the newest is first: it is most alike.

        def queue(wide: Wide, box: Box) -> None:
            heapq.heappush(line, (len(self._space.cheapest(wide, box)), next(arrival), wide, box))

        for root in self._space.roots(self._taken):
            queue(*root)
        sets: list[tuple[Deviation, ...]] = []
        complete = True
        try:
            while line and not (sets and line[0][0] > len(sets[0])):
                if time.thread_time() > deadline or len(sets) == MOST_SETS:
                    raise OutOfTime
                *_, wide, box = heapq.heappop(line)
                point = self._trial(self._space.preferred(box), deadline)
                failed = next((each for each in evidence if not _reproduces(point, each)), None)
                trial = self._trial(box, deadline)
                if failed is None:
                    sets.append(self._space.cheapest(wide, box))
                    trial.keep_only(point.box)
                else:
                    _reproduces(trial, failed)
                for fork in trial.forks:
                    queue(wide, fork)
        except OutOfTime:
            complete = False
        sets.sort(key=lambda found: sorted(self._rank[each] for each in found))
        return Found([[each.name for each in found] for found in sets], complete)


def _may_have_printed(deviation: Deviation, evidence: Sequence[Evidence]) -> bool:
    """Printing twice changes no more than printing once, which rules most ways of it out."""
    reprint = deviation.replaces.get(print_numbers)
    outputs = (each for each in evidence if each.output is not None)
    with np.errstate(all="ignore"):
        return reprint is None or all(e.matches(reprint(SPECIFICATION, e.output)) for e in outputs)


def _answer(trial: Trial, evidence: Evidence) -> Json | Refusal:
    return trial.remembered(
        ("answer", evidence), lambda: evidence.operation.answer(trial, evidence.input)
    )


def _reproduces(trial: Trial, evidence: Evidence) -> bool:
    return bool(trial.remembered(("fits", evidence), lambda: _fits(trial, evidence)))


def _fits(trial: Trial, evidence: Evidence) -> bool:
    preview = evidence.operation.preview
    try:
        with np.errstate(all="ignore"):
            for path, value in preview(trial, **evidence.input) if preview else ():
                if not evidence.allows(path, printed(trial, value)):
                    return False
    except (Refusal, OverflowError, RecursionError):
        pass  # The whole answer is a refusal too.
    return evidence.matches(_answer(trial, evidence))
