"""One launch of a port on a batch of cases, and what came of it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from conformance.fixtures.case import Case
from conformance.ports.answer import Transcript
from conformance.ports.live.output import PortOutput
from conformance.ports.live.pipes import exchange, exit_in_words
from conformance.ports.live.program import Program
from conformance.ports.protocol import request_line


@dataclass(frozen=True, slots=True)
class Launch:
    """What came of one launch.

    `status` is None if the port was stopped after `waited` seconds without an answer.
    `answered` is in the order of the answers, and `unanswered` in that of the batch.
    `other_ids` is set if the port answered something that wasn't in the batch.
    """

    batch: tuple[Case, ...]
    answered: tuple[Case, ...]
    unanswered: tuple[Case, ...]
    status: int | None
    waited: float
    log: str
    other_ids: bool

    @property
    def ending(self) -> str:
        if self.status is None:
            return f"gave no answer for {self.waited:.3g} s"
        return exit_in_words(self.status)


class Launcher:
    """Launches a port, and learns how long it is worth waiting for."""

    def __init__(self, program: Program, answered: Callable[[str], None]) -> None:
        self.program = program
        self._answered = answered
        self._startup: float | None = None
        self._fails_to_exit = False

    @property
    def peek(self) -> float:
        """A wait that is long enough to suspect a hang, though not to prove one."""
        timeout = self.program.timeout
        if self._startup is None:
            return min(timeout, max(timeout / 8, 1.0))
        return min(timeout, max(timeout / 40, 3 * self._startup, 0.3))

    def launch(self, batch: Sequence[Case], wait: float) -> tuple[Launch, Transcript]:
        cases = {case.id: case for case in batch}
        start = time.monotonic()

        def answered(id_: str) -> None:
            seconds = time.monotonic() - start
            self._startup = min(seconds, self._startup or seconds)
            self._answered(id_)

        for_exit = self.peek if self._fails_to_exit else self.program.timeout
        output = PortOutput(cases.keys(), answered, (wait, for_exit), self.program.log_bytes)
        status = exchange(self.program, map(request_line, batch), output)
        transcript = output.finish()
        launch = Launch(
            batch=tuple(batch),
            answered=tuple(cases[id_] for id_ in transcript.answers if id_ in cases),
            unanswered=tuple(case for case in batch if case.id not in transcript.answers),
            status=status,
            waited=wait,
            log=transcript.log,
            other_ids=not transcript.answers.keys() <= cases.keys(),
        )
        self._fails_to_exit |= status is None and not launch.unanswered
        return launch, transcript
