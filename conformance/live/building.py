"""Running a port's build command."""

import shlex

from conformance.errors import ConformanceError
from conformance.live.interrupts import side_by_side
from conformance.live.launch import Launch

BUILD_TIMEOUT = 1800.0
"""Seconds for a whole build, unless the port's own timeout is longer."""


def build(launch: Launch) -> None:
    """Raises ConformanceError, with the end of the log, unless the command succeeds."""
    from conformance.live.process import converse, exit_in_words

    log = _BuildLog(max(BUILD_TIMEOUT, launch.timeout))
    [status] = side_by_side([lambda: converse(launch, b"", log)])
    if status == 0:
        return
    if status is None:
        ending = f"was stopped after {log.patience():g} s. A longer --timeout gives it more time"
    else:
        ending = exit_in_words(status)
    raise ConformanceError(f"The build ({shlex.join(launch.command)}) {ending}.\n{log}".rstrip())


class _BuildLog:
    def __init__(self, seconds: float) -> None:
        from conformance.answers import Collector

        self._seconds = seconds
        self._collector = Collector()

    def stdout(self, chunk: bytes) -> bool:
        self._collector.log(chunk)
        return False

    def stderr(self, chunk: bytes) -> None:
        self._collector.log(chunk)

    def patience(self) -> float:
        return self._seconds

    def __str__(self) -> str:
        return self._collector.transcript().log
