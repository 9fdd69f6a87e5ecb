"""Feeding a process and reading both its streams at once, until it exits or takes too long.

Each pipe has a thread, since Windows can't wait on several pipes.
"""

import queue
import signal
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import IO

from conformance.errors import ConformanceError, ShortageError
from conformance.ports.live.output import PortOutput
from conformance.ports.live.program import Program
from conformance.ports.live.starting import started
from conformance.ports.live.threads import TICK, start_thread, stop_if_asked

_CHUNK = 2**16
_AFTER_EXIT = 0.5
"""Seconds that children who share the pipes get to go on, after the process itself has exited."""
LOG_TAIL = 5.0
"""Seconds to read on once they are gone too. Used up only if a pipe's holder can't be ended."""
_LONGEST_STEP = 1.0
"""A longer step means that the runner was suspended or busy, which is not the port's fault."""


def exchange(program: Program, requests: Iterable[bytes], output: PortOutput) -> int | None:
    """The exit status, or None if the output's timeout ran out first."""
    pipes = _Pipes()
    try:
        with started(program) as process:
            pipes.run(pipes.write, process.stdin, requests)
            pipes.read(process.stdout, output.stdout)
            pipes.read(process.stderr, output.stderr)
            pipes.run(pipes.wake_after, process.wait)
            pipes.follow(lambda: process.returncode is None, output.timeout)
            status: int | None = process.returncode
            if status is None:
                return None
            pipes.follow(pipes.open, lambda: _AFTER_EXIT)
        pipes.follow(pipes.open, lambda: LOG_TAIL)
        return status
    except (MemoryError, OSError) as error:
        raise ShortageError(error) from None
    finally:
        pipes.abandon()


def exit_in_words(status: int) -> str:
    if status < 0:
        names = {number.value: number.name for number in signal.Signals}
        return f"was ended by signal {names.get(-status, -status)}"
    # Windows reports a crash as a status such as 0xC0000005.
    return f"exited with status {status if status < 2**30 else f'0x{status:X}'}"


class _Pipes:
    """Hands what the threads read to the calling thread. The queue's bound holds back a flood."""

    def __init__(self) -> None:
        self._events: queue.Queue[Callable[[], bool | None]] = queue.Queue(maxsize=8)
        self._open = 0
        self._abandoned = False
        self._error: Exception | None = None

    def run(self, task: Callable[..., object], *arguments: object) -> None:
        def work() -> None:
            try:
                task(*arguments)
            except MemoryError as error:
                self._error = error

        start_thread(work)

    def write(self, pipe: IO[bytes], requests: Iterable[bytes]) -> None:
        """A port may stop reading. That shows in its answers, so it is no error here."""
        with suppress(OSError), pipe:
            try:
                for request in requests:
                    rest = memoryview(request)
                    while rest:
                        rest = rest[pipe.write(rest[:_CHUNK]) :]
            except (ConformanceError, MemoryError) as error:
                self._error = error  # Before the pipe closes, and the port exits as if all is well.

    def read(self, pipe: IO[bytes] | None, receive: Callable[[bytes], bool | None]) -> None:
        self._open += 1
        self.run(self._read, pipe, receive)

    def wake_after(self, wait: Callable[[], object]) -> None:
        wait()
        self._post(lambda: None)

    def open(self) -> bool:
        return self._open > 0

    def abandon(self) -> None:
        self._abandoned = True

    def follow(self, going: Callable[[], bool], timeout: Callable[[], float]) -> None:
        waited, before = 0.0, time.monotonic()
        while going() and waited < timeout() and not self._error:
            stop_if_asked()
            try:
                progress = self._events.get(timeout=TICK)()
            except queue.Empty:
                progress = False
            now = time.monotonic()
            waited = 0.0 if progress else waited + min(now - before, _LONGEST_STEP)
            before = now
        if self._error:  # The port is not to blame for what a pipe's thread has dropped.
            raise self._error

    def _read(self, pipe: IO[bytes], receive: Callable[[bytes], bool | None]) -> None:
        with suppress(OSError), pipe:
            while not self._abandoned and (chunk := pipe.read(_CHUNK)):
                self._post(partial(receive, chunk))
        self._post(self._closed)

    def _closed(self) -> None:
        self._open -= 1

    def _post(self, event: Callable[[], bool | None]) -> None:
        while not self._abandoned:
            with suppress(queue.Full):
                return self._events.put(event, timeout=TICK)
        return None
