"""Puts random inputs to a port until time is up, and keeps what is worth a second look."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from conformance import bridge
from conformance.fuzzing.trial import LOST, Examiner, Symptom, Trial
from conformance.progress import progress
from conformance.result import Status

MOST_KEPT = 100
"""Of each operation's answers with one symptom. So memory doesn't grow with the time."""
UNSUPPORTED_AFTER = 8
"""An operation is dropped when this many inputs, its first, are all called unsupported."""
LAUNCH_SECONDS = 3.0
MOST_PER_LAUNCH = 5000
RESERVE_SECONDS = 30.0


@dataclass(frozen=True)
class Budget:
    """The search ends at the first limit that it meets. No operation gets more than `inputs`."""

    seconds: float = math.inf
    inputs: float = math.inf


def _strides(ops: Sequence[str]) -> dict[str, int]:
    """An operation that is built on many costs much and adds little, so it sits out some rounds."""
    depths = {op: len(bridge.built_on(op)) // 3 for op in ops}
    return {op: 1 + depth - min(depths.values()) for op, depth in depths.items()}


class Search:
    """Goes through each operation's inputs in order. Timing only decides how far it gets."""

    def __init__(self, examiner: Examiner, ops: Sequence[str], seed: int) -> None:
        self.examiner, self.seed = examiner, seed
        self.counts: dict[str, Counter[Status]] = {op: Counter() for op in ops}
        self.reached = 0
        self.faults: dict[str, str] = {}
        self.advice: dict[str, None] = {}
        self._open = list(ops)
        self._strides = _strides(ops)
        self._kept: dict[tuple[str, Symptom], list[Trial]] = defaultdict(list)
        self._failing = False

    def supports(self, op: str) -> bool:
        return set(self.counts[op]) != {Status.UNSUPPORTED}

    @property
    def trials(self) -> list[Trial]:
        """Those that were kept, earliest operation first."""
        ops = filter(self.supports, self.counts)
        return [t for op in ops for (of, _), kept in self._kept.items() if of == op for t in kept]

    def run(self, budget: Budget) -> None:
        """Once something fails, part of the time is left for shrinking and explaining it."""
        start, step = time.monotonic(), 1
        with progress(None, f"{self.examiner.port.name}, seed {self.seed}") as advance:
            while step > 0 and self._open and not self.faults:
                before = time.monotonic()
                advance(self._launch(range(self.reached, self.reached + step)))
                now = time.monotonic()
                left = start + budget.seconds - now
                left -= min(budget.seconds / 2, RESERVE_SECONDS) * self._failing
                most = min(budget.inputs - self.reached, MOST_PER_LAUNCH / (len(self._open) or 1))
                step = int(min(self._affordable(step, now - before, left), most))

    def _affordable(self, step: int, took: float, left: float) -> float:
        """A port may answer only at the end, so a launch must stay well inside the timeout."""
        startup = self.examiner.quickest
        if startup == math.inf:  # No input so far could be asked.
            return step if left > 0 else 0
        wanted = min(max(LAUNCH_SECONDS, 5 * startup), self.examiner.timeout / 4, left)
        each = max(took - startup, took / 8) / step
        return 0 if left < startup else max(1, min(8 * step, (wanted - startup) / each))

    def _launch(self, numbers: range) -> int:
        turns = ((op, *divmod(n, self._strides[op])) for n in numbers for op in self._open)
        made = (bridge.random_case(op, self.seed, n) for op, n, waits in turns if not waits)
        cases = [case for case in made if case and self.examiner.compares(case)]
        trials, transcript = self.examiner.examine(cases)
        for trial in trials:
            if trial.case.op in self._open:
                self._enter(trial)
        self.faults |= dict.fromkeys(transcript.faults, transcript.log)
        self.advice |= dict.fromkeys(transcript.advice)
        self.reached = numbers.stop
        return len(cases)

    def _enter(self, trial: Trial) -> None:
        op, status = trial.case.op, trial.result.status
        self.counts[op][status] += 1
        kept = self._kept[op, trial.symptom]
        if len(kept) < MOST_KEPT:
            kept.append(trial)
        self._failing |= trial.failed and self.supports(op)
        if status in LOST or (not self.supports(op) and len(kept) == UNSUPPORTED_AFTER):
            self._open.remove(op)
