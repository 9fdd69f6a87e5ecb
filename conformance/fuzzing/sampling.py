"""Puts random inputs to a port until time is up, and keeps what is worth a second look."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from conformance.errors import OutOfTimeError
from conformance.fixtures.case import Case
from conformance.fuzzing.asking import LOST, AskedCase, Asker, Symptom
from conformance.fuzzing.large import LARGE, MEDIUM, Size, size_of
from conformance.fuzzing.reference import Reference
from conformance.fuzzing.shrinking.parts import scalars
from conformance.ports.answer import Transcript, Unsupported
from conformance.progress import progress
from conformance.result import Status

MOST_KEPT = 100
"""Of each operation's answers with one symptom. So memory doesn't grow with the time."""
SURELY_SOUND = 12
"""So many failures of each kind are known to expect sure values. Shrinking starts from them."""
UNSUPPORTED_AFTER = 8
"""An operation is dropped when this many inputs, its first, are all called unsupported."""
LAUNCH_SECONDS = 3.0
MOST_PER_LAUNCH = 5000
RESERVE_SECONDS = 30.0


@dataclass(frozen=True)
class Budget:
    """Sampling ends at the first limit that it meets. No operation gets more than `inputs`."""

    seconds: float = math.inf
    inputs: float = math.inf


def _strides(reference: Reference) -> dict[str, int]:
    """An operation that is built on many costs much and adds little, so it sits out some rounds."""
    depths = {op: len(reference.suite_of(op).built_on(op)) // 3 for op in reference.inputs}
    return {op: 1 + depth - min(depths.values()) for op, depth in depths.items()}


class Sampler:
    """Goes through each operation's inputs in order. Timing only decides how far it gets.

    `large` holds the operations that have had a large input, and whether one failed. After that
    it gets no other. `unsound` counts the inputs that were left out for what they expect.
    """

    def __init__(self, asker: Asker, seed: int, budget: Budget) -> None:
        ops = self._inputs = asker.reference.inputs
        self.asker, self.seed, self.budget = asker, seed, budget
        self.counts: dict[str, Counter[Status]] = {op: Counter() for op in ops}
        self.reached = self.unsound = 0
        self.large: dict[str, bool] = {}
        self.faults: dict[str, str] = {}
        self.advice: dict[str, None] = {}
        self._open = list(ops)
        self._strides = _strides(asker.reference)
        self._kept: dict[tuple[str, Symptom], list[AskedCase]] = defaultdict(list)
        self._supported: set[str] = set()
        self._failing = False
        self._start = time.monotonic()
        self._seconds_for_large = budget.seconds / 2

    @property
    def unsupported(self) -> list[str]:
        return [op for op in self.counts if not self.supports(op)]

    def supports(self, op: str) -> bool:
        return op in self._supported or not self.counts[op]

    @property
    def asked(self) -> list[AskedCase]:
        """Those that were kept, earliest operation first."""
        ops = filter(self.supports, self.counts)
        return [a for op in ops for (of, _), kept in self._kept.items() if of == op for a in kept]

    def run(self) -> None:
        step = 1
        with progress(None, f"{self.asker.port.name}, seed {self.seed}") as advance:
            while step > 0 and self._open and not self.faults:
                rounds, before = range(self.reached, self.reached + step), time.monotonic()
                advance(self._ask_small(self._due(rounds, None)))
                took, self.reached = time.monotonic() - before, rounds.stop
                advance(self._ask_medium(self._due(rounds, MEDIUM)))
                for op, number in sorted(self._due(rounds, LARGE), key=self._answer_grows):
                    advance(self._ask_large(op, number))
                room = MOST_PER_LAUNCH / (len(self._open) or 1)
                most = min(self.budget.inputs - self.reached, room)
                step = int(min(self._affordable(step, took), most))

    def _due(self, rounds: range, size: Size | None) -> list[tuple[str, int]]:
        """The operation and number of each input of one size in these rounds."""
        turns = ((op, *divmod(n, self._strides[op])) for n in rounds for op in self._open)
        return [(op, n) for op, n, waits in turns if not waits and size_of(n) is size]

    def _answer_grows(self, turn: tuple[str, int]) -> bool:
        """Whether a large input has a large answer, which takes a port longer."""
        op, number = turn
        case = self._inputs[op].large(self.seed, number, 2000)
        return case is not None and len(scalars(case.expected)) > 500

    @property
    def _seconds_left(self) -> float:
        """Once something fails, part of the time is left for shrinking and explaining it."""
        reserve = min(self.budget.seconds / 2, RESERVE_SECONDS) * self._failing
        return self._start + self.budget.seconds - reserve - time.monotonic()

    def _affordable(self, step: int, took: float) -> float:
        """A port may answer only at the end, so a launch must stay well inside the timeout."""
        startup, left = self.asker.quickest, self._seconds_left
        if startup == math.inf:  # No input so far could be asked.
            return step if left > 0 else 0
        wanted = min(max(LAUNCH_SECONDS, 5 * startup), self.asker.timeout / 4, left)
        each = max(took - startup, took / 8) / step
        return 0 if left < startup else max(1, min(8 * step, (wanted - startup) / each))

    def _ask_small(self, due: Sequence[tuple[str, int]]) -> int:
        asked, transcript = self._ask(self._inputs[op].random(self.seed, n) for op, n in due)
        self.advice |= dict.fromkeys(transcript.advice)
        return len(asked)

    def _ask_medium(self, due: Sequence[tuple[str, int]]) -> int:
        """The advice on line buffers would fit any fault of size here, so none is taken."""
        return len(
            self._ask(self._inputs[op].large(self.seed, n, MEDIUM.values) for op, n in due)[0]
        )

    def _ask_large(self, op: str, number: int) -> int:
        """It gets a launch of its own, which is given up without blame when time runs out."""
        start = time.monotonic()
        asked: list[AskedCase] = []
        if self._seconds_for_large > 0 and op in self._open and not self.large.get(op):
            case = self._inputs[op].large(self.seed, number, LARGE.values)
            with suppress(OutOfTimeError):
                asked, _ = self._ask([case], start + self._seconds_for_large, large=True)
        self.large |= {each.case.op: each.failed for each in asked}
        self._seconds_for_large -= time.monotonic() - start
        return len(asked)

    def _ask(
        self, cases: Iterable[Case | None], deadline: float = math.inf, large: bool = False
    ) -> tuple[list[AskedCase], Transcript]:
        reference = self.asker.reference
        unsteady = set(reference.unsteady)
        asked, transcript = self.asker.ask([*filter(None, cases)], deadline=deadline)
        self._open = [op for op in self._open if not reference.lacks(op)]
        for op in sorted(reference.unsteady - unsteady):
            self._ask_again(op)
        self.faults |= dict.fromkeys(transcript.faults, transcript.log)
        for each in asked:
            op, status = each.case.op, each.result.status
            if op not in self._open:
                continue
            kept = self._kept[op, each.symptom]
            if (len(kept) < SURELY_SOUND or each.result.bound) and self.asker.is_unsound(each):
                self.unsound += 1
                continue
            self.counts[op][status] += 1
            if not isinstance(each.answer, Unsupported):
                self._supported.add(op)
            if each.failed if large else len(kept) < MOST_KEPT:
                kept.append(each)
            self._failing |= each.failed and self.supports(op)
            if status in LOST or (not self.supports(op) and len(kept) == UNSUPPORTED_AFTER):
                self._open.remove(op)
        return asked, transcript

    def _ask_again(self, op: str) -> None:
        """The reference has turned out to vary, so its earlier answers may have agreed by luck."""
        earlier = [e.case for key in [*self._kept] if key[0] == op for e in self._kept.pop(key)]
        self.counts[op].clear()
        self._ask(earlier)
