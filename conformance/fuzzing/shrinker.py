"""Shrinks failures. All of them share each launch, with many candidates apiece."""

import hashlib
import math
import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, dropwhile
from typing import TypeAlias

from conformance.errors import ConformanceError, OutOfTimeError
from conformance.fixtures.case import Case
from conformance.fuzzing import shrinking
from conformance.fuzzing.asking import LOST, AskedCase, Asker
from conformance.fuzzing.grouping import FailureGroup
from conformance.fuzzing.shrinking.parts import scalars
from conformance.result import Status
from conformance.values import Input

STARTS = 4
"""A last digit is fragile, so several failures of a group are cut down. The smallest goes on."""
SHORT = 1500
"""Of starts with a longer text than this, one is enough."""
MOST_CANDIDATES = 150
MOST_VALUES = 10_000
"""What one failure may send in one launch: so many candidates, or so many values in them."""
COSTLY = 200_000
"""A case with a longer text is costly to make, to ask and to keep."""

Batches: TypeAlias = Generator[list[Case], list[AskedCase], None]
"""Yields candidates for the port, and is sent its answers."""


class Shrinker:
    """Looks for smaller inputs that fail as `start` does. `best` is the smallest so far.

    `tried` holds the port's answers to the candidates, except to large ones.
    """

    def __init__(self, asker: Asker, group: FailureGroup, start: AskedCase, deadline: float):
        self.group, self.start, self.best = group, start, start
        self.tried: list[AskedCase] = []
        self.finished = False
        self._asker, self._deadline = asker, deadline
        self._starts_sound = not asker.is_unsound(start)
        self._inputs = asker.reference.inputs[start.case.op]
        self._schema = self._inputs.schema
        self._weights: dict[str, shrinking.Weight] = {}
        self.weight = self.first_weight = shrinking.weight(self._schema, start.case.input)

    def cut(self) -> Batches:
        while (yield from self._step(self._inputs.smaller(self.best.case.input))):
            pass

    def simplify(self) -> Batches:
        """Plainer numbers may allow another cut, and the other way round."""
        before = None
        while before != self.weight:
            before = self.weight
            merges: Iterable[Input] = ()
            while True:
                base = self.best.case.input
                candidates = chain(merges, shrinking.simpler(self._schema, base))
                if not (failing := (yield from self._step(candidates))):
                    break
                merges = reversed([*shrinking.merged(self._schema, base, failing)])
            yield from self.cut()
        self.finished = True

    def _step(self, inputs: Iterable[Input]) -> Generator[list[Case], list[AskedCase], list[Input]]:
        """Moves to the lightest of the first batch in which any still fail, and returns those."""
        candidates = self._candidates(inputs)
        # Each crash or hang costs launches, so there the batches start small too.
        costly = self.start.result.status in LOST or self.best.length > COSTLY
        size = 1 if costly else MOST_CANDIDATES
        while batch := _batch(candidates, size):
            asked = yield batch
            self.tried += [each for each in asked if each.length <= COSTLY]
            failing = [each for each in asked if self.group.includes(each, like=self.start)]
            failing.sort(key=lambda each: self._weights[each.case.id])
            if failing := list(dropwhile(self._loses_meaning, failing)):
                self.best, self.weight = failing[0], self._weights[failing[0].case.id]
                return [each.case.input for each in failing]
            size = min(2 * size, MOST_CANDIDATES)
        return []

    def _loses_meaning(self, asked: AskedCase) -> bool:
        """A sound case must not shrink to one that only rounding fails."""
        return self._starts_sound and self._asker.is_unsound(asked)

    def _candidates(self, inputs: Iterable[Input]) -> Iterator[tuple[Case, int]]:
        """A valid input stays valid and a refused one keeps its reason, so none is left open."""
        op = self.start.case.op
        for fields in inputs:
            if time.monotonic() > self._deadline:
                raise OutOfTimeError
            id = f"{op}/shrunk-{hashlib.sha256(repr(fields).encode()).hexdigest()[:12]}"
            if id in self._weights:
                continue
            self._weights[id] = weight = shrinking.weight(self._schema, fields)
            case = self._inputs.case(id, fields) if weight < self.weight else None
            if case and self._asker.may_fail_like(case, self.start.case):
                yield case, weight.values + len(scalars(case.expected))


def _batch(candidates: Iterator[tuple[Case, int]], size: int) -> list[Case]:
    batch, total = [], 0
    for case, values in candidates:
        batch.append(case)
        total += values
        if len(batch) == size or total > MOST_VALUES * (1 if len(batch) >= 8 else 10):
            break
    return batch


def shrink_all(
    asker: Asker, groups: Sequence[FailureGroup], deadline: float, proof_by: float = math.inf
) -> list[Shrinker]:
    """A shrinker for each group, whose best the reference always answers alike.

    A reference that varies can repeat itself by luck, and so lead a shrinker astray. That group
    starts again, and now the reference knows to test every input of the operation.
    """
    kept: list[Shrinker] = []
    doubted = groups
    while doubted:
        shrinkers = _furthest(asker, doubted, deadline, proof_by)
        cases = {each.best.case.id: each.best.case for each in shrinkers}
        sure = {case.id for case in asker.reference.steady(list(cases.values()))}
        kept += [each for each in shrinkers if each.best.case.id in sure]
        doubted = [s.group for s in shrinkers if s not in kept and s.best is not s.start]
    if groups and not kept:
        raise ConformanceError(
            f'The port differed on "{groups[0].failures[0].case.id}", but the reference does not '
            "always give the same answer to it. Seed the reference, or --ignore what varies."
        )
    return kept


def _furthest(
    asker: Asker, groups: Sequence[FailureGroup], deadline: float, proof_by: float
) -> list[Shrinker]:
    """The furthest shrinker of each group. What hangs goes last, since it takes longest.

    Hangs are shrunk with short waits, and then proved by a whole one, if it ends by `proof_by`.
    """
    best = {}
    for hangs in (False, True):
        rivals = [
            [Shrinker(asker, group, start, deadline) for start in _starts(group)]
            for group in groups
            if hangs == (group.failures[0].result.status is Status.TIMED_OUT)
        ]
        wait = min(asker.timeout, max(0.3, 3 * asker.quickest)) if hangs else asker.timeout
        _drive(asker, [each.cut() for each in chain(*rivals)], wait, deadline)
        leaders = [min(shrinkers, key=lambda each: each.weight) for shrinkers in rivals]
        _drive(asker, [each.simplify() for each in leaders], wait, deadline)
        for each in leaders:
            if wait < asker.timeout and each.best is not each.start:
                each = _proved(asker, each, proof_by)
            best[each.group] = each
    return [best[group] for group in groups]


def _starts(group: FailureGroup) -> Sequence[AskedCase]:
    if group.failures[0].result.status in LOST:
        return group.failures[:1]
    early = sorted(group.failures[: 3 * STARTS], key=lambda each: each.length)
    return [each for each in early[:STARTS] if each.length <= max(SHORT, early[0].length)]


def _proved(asker: Asker, shrinker: Shrinker, deadline: float) -> Shrinker:
    """A short wait only suggests a hang. If the whole one doesn't prove it, the start stands."""
    unshrunk = Shrinker(asker, shrinker.group, shrinker.start, deadline)
    with suppress(OutOfTimeError):
        asked, _ = asker.ask([shrinker.best.case], deadline=deadline)
        if asked and shrinker.group.includes(asked[0], like=shrinker.start):
            shrinker.best = asked[0]
            return shrinker
        unshrunk.finished = shrinker.finished
    return unshrunk


def _drive(asker: Asker, sources: list[Batches], wait: float, deadline: float) -> None:
    with suppress(OutOfTimeError):
        waiting = {source: batch for source in sources if (batch := next(source, None))}
        while waiting:
            cases = {case.id: case for batch in waiting.values() for case in batch}
            asked, _ = asker.ask(list(cases.values()), wait, deadline)
            by_id = {each.case.id: each for each in asked}
            for source, batch in list(waiting.items()):
                try:
                    waiting[source] = source.send([by_id[c.id] for c in batch if c.id in by_id])
                except StopIteration:
                    del waiting[source]
