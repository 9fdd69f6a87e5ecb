"""Shrinks failures. All of them share each launch, with many candidates apiece."""

import hashlib
import time
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import TypeAlias

from conformance import bridge
from conformance.case import Case, Json
from conformance.fuzzing.kinds import Kind
from conformance.fuzzing.trial import LOST, Examiner, Trial, reason
from conformance.result import Status

STARTS = 4
"""A last digit is fragile, so several failures of a kind are cut down, and the smallest goes on."""
SHORT = 1000
"""Of starts with a longer input than this, one is enough."""
MOST_CANDIDATES = 150
MOST_VALUES = 6000
"""What one failure may send in one launch: so many candidates, or so many values in them."""

Input: TypeAlias = Mapping[str, Json]
Steps: TypeAlias = Generator[list[Case], list[Trial], None]


class Descent:
    """One failure on its way down. `tried` holds the port's answers to the candidates."""

    def __init__(self, kind: Kind, start: Trial, examiner: Examiner) -> None:
        self.kind, self.start, self.best = kind, start, start
        self.tried: list[Trial] = []
        self.finished = False
        self._examiner = examiner
        self._schema = bridge.operations()[start.case.op].input_schema
        self._seen: set[str] = set()
        self.weight = self.first_weight = self._weigh(start)

    def cut(self) -> Steps:
        while (yield from self._first_success(bridge.shrinking.smaller(self._schema, self._input))):
            pass

    def polish(self) -> Steps:
        """Plainer numbers may allow another cut, and the other way round."""
        before = None
        while before != self.weight:
            before = self.weight
            merges: Iterable[Input] = ()
            while True:
                base = self._input
                candidates = chain(merges, bridge.shrinking.simpler(self._schema, base))
                if not (successes := (yield from self._first_success(candidates))):
                    break
                merges = reversed([*bridge.shrinking.merged(self._schema, base, successes)])
            yield from self.cut()
        self.finished = True

    @property
    def _input(self) -> Input:
        return self.best.case.input

    def _weigh(self, trial: Trial) -> bridge.shrinking.Weight:
        return bridge.shrinking.weight(self._schema, trial.case.input)

    def _first_success(
        self, inputs: Iterable[Input]
    ) -> Generator[list[Case], list[Trial], list[Input]]:
        """Moves to the lightest of the first batch in which any still fail, and returns those."""
        candidates = self._candidates(inputs)
        # Each crash or hang costs launches, so there the batches start small.
        size = 1 if self.start.result.status in LOST else MOST_CANDIDATES
        while batch := _batch(candidates, size):
            trials = yield batch
            self.tried += trials
            failing = [trial for trial in trials if self.kind.includes(trial, like=self.start)]
            if failing:
                failing.sort(key=self._weigh)
                self.best, self.weight = failing[0], self._weigh(failing[0])
                return [trial.case.input for trial in failing]
            size = min(2 * size, MOST_CANDIDATES)
        return []

    def _candidates(self, inputs: Iterable[Input]) -> Iterator[tuple[Case, int]]:
        """A valid input stays valid and a refused one keeps its reason, so none is left open."""
        op = self.start.case.op
        for fields in inputs:
            id = f"{op}/shrunk-{hashlib.sha256(repr(fields).encode()).hexdigest()[:12]}"
            if id in self._seen:
                continue
            self._seen.add(id)
            case = bridge.settled_case(id, op, fields)
            if case and reason(case) == reason(self.start.case) and self._examiner.compares(case):
                weight = bridge.shrinking.weight(self._schema, fields)
                if weight < self.weight:
                    yield case, weight.values


def _batch(candidates: Iterator[tuple[Case, int]], size: int) -> list[Case]:
    batch, total = [], 0
    for case, values in candidates:
        batch.append(case)
        total += values
        if len(batch) == size or (total > MOST_VALUES and len(batch) >= 8):
            break
    return batch


def shrunk(examiner: Examiner, kinds: Sequence[Kind], deadline: float) -> list[Descent]:
    """The furthest descent of each kind. What hangs goes last, since it takes longest."""
    best = {}
    for hangs in (False, True):
        rivals = [
            [Descent(kind, start, examiner) for start in _starts(kind)]
            for kind in kinds
            if hangs == (kind.failures[0].result.status is Status.TIMED_OUT)
        ]
        glance = min(examiner.timeout, max(0.3, 3 * examiner.quickest)) if hangs else None
        _drive(examiner, [descent.cut() for descent in chain(*rivals)], deadline, glance)
        leaders = [min(descents, key=lambda each: each.weight) for descents in rivals]
        _drive(examiner, [descent.polish() for descent in leaders], deadline, glance)
        for descent in leaders:
            if glance and glance < examiner.timeout and descent.best is not descent.start:
                descent = _confirmed(examiner, descent)
            best[descent.kind] = descent
    return [best[kind] for kind in kinds]


def _starts(kind: Kind) -> Sequence[Trial]:
    if kind.failures[0].result.status in LOST:
        return kind.failures[:1]
    early = sorted(kind.failures[: 3 * STARTS], key=lambda trial: trial.length)
    return [trial for trial in early[:STARTS] if trial.length <= max(SHORT, early[0].length)]


def _confirmed(examiner: Examiner, descent: Descent) -> Descent:
    """A short wait only suggests a hang. If the full one doesn't prove it, the start stands."""
    [trial], _ = examiner.examine([descent.best.case])
    if not descent.kind.includes(trial, like=descent.start):
        return Descent(descent.kind, descent.start, examiner)
    descent.best = trial
    return descent


def _drive(examiner: Examiner, all_steps: list[Steps], deadline: float, wait: float | None) -> None:
    asking = {steps: batch for steps in all_steps if (batch := next(steps, None))}
    while asking and time.monotonic() < deadline:
        cases = {case.id: case for batch in asking.values() for case in batch}
        trials = {t.case.id: t for t in examiner.examine(list(cases.values()), wait)[0]}
        for steps, batch in list(asking.items()):
            try:
                asking[steps] = steps.send([trials[case.id] for case in batch])
            except StopIteration:
                del asking[steps]
