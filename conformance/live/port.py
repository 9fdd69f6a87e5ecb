"""One launch of a port on a batch of cases, and what came of it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from conformance.answer import Transcript
from conformance.answers import request_line
from conformance.case import Case
from conformance.live.hearing import Hearing
from conformance.live.launch import Launch
from conformance.live.process import converse, exit_in_words


@dataclass(frozen=True, slots=True)
class Run:
    """`status` is None if the port was stopped after `waited` seconds without an answer.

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


class Port:
    """Launches a port, and learns how long it is worth waiting for."""

    def __init__(self, launch: Launch, answered: Callable[[str], None]) -> None:
        self.launch = launch
        self._answered = answered
        self._startup: float | None = None
        self._lingers = False

    @property
    def glance(self) -> float:
        """A wait that is long enough to suspect a hang, though not to prove one."""
        timeout = self.launch.timeout
        if self._startup is None:
            return min(timeout, max(timeout / 8, 1.0))
        return min(timeout, max(timeout / 40, 3 * self._startup, 0.3))

    def run(self, batch: Sequence[Case], wait: float) -> tuple[Run, Transcript]:
        cases = {case.id: case for case in batch}
        requests = b"".join(map(request_line, batch))
        start = time.monotonic()

        def answered(id_: str) -> None:
            seconds = time.monotonic() - start
            self._startup = min(seconds, self._startup or seconds)
            self._answered(id_)

        for_exit = self.glance if self._lingers else self.launch.timeout
        hearing = Hearing(cases.keys(), answered, (wait, for_exit))
        status = converse(self.launch, requests, hearing)
        said = hearing.finish()
        run = Run(
            batch=tuple(batch),
            answered=tuple(cases[id_] for id_ in said.answers if id_ in cases),
            unanswered=tuple(case for case in batch if case.id not in said.answers),
            status=status,
            waited=wait,
            log=said.log,
            other_ids=not said.answers.keys() <= cases.keys(),
        )
        self._lingers |= status is None and not run.unanswered
        return run, said
