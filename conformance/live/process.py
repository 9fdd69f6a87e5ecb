"""Feeding a process and reading both its streams at once, until it exits or takes too long.

Each pipe has a thread, since Windows can't wait on several pipes.
"""

import queue
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import IO, Protocol

from conformance.live.interrupts import TICK, stop_if_asked
from conformance.live.launch import Launch
from conformance.live.starting import started

_CHUNK = 2**16
_AFTER_EXIT = 0.5
"""Seconds that children who share the pipes get to go on, after the process itself has exited."""
_LAST_WORDS = 5.0
"""Seconds to read on once they are gone too. Used up only if a pipe's holder can't be ended."""
_LONGEST_STEP = 1.0
"""A longer step means that the runner was suspended or busy, which is not the port's fault."""


class Listener(Protocol):
    def stdout(self, chunk: bytes) -> bool:
        """Whether the chunk was progress, which starts the wait anew."""

    def stderr(self, chunk: bytes) -> None: ...

    def patience(self) -> float:
        """Seconds to wait for progress, or for the exit."""


def converse(launch: Launch, requests: bytes, listener: Listener) -> int | None:
    """The exit status, or None if the listener's patience ran out first."""
    pipes = _Pipes()
    try:
        with started(launch) as process:
            pipes.run(_write, process.stdin, requests)
            pipes.read(process.stdout, listener.stdout)
            pipes.read(process.stderr, listener.stderr)
            pipes.run(pipes.wake_after, process.wait)
            pipes.follow(lambda: process.returncode is None, listener.patience)
            status: int | None = process.returncode
            if status is None:
                return None
            pipes.follow(pipes.open, lambda: _AFTER_EXIT)
        pipes.follow(pipes.open, lambda: _LAST_WORDS)
        return status
    finally:
        pipes.abandon()


def exit_in_words(status: int) -> str:
    if status < 0:
        names = {number.value: number.name for number in signal.Signals}
        return f"was ended by signal {names.get(-status, -status)}"
    # Windows reports a crash as a status such as 0xC0000005.
    return f"exited with status {status if status < 2**30 else f'0x{status:X}'}"


def _write(pipe: IO[bytes], requests: bytes) -> None:
    """A port may stop reading. That shows in its answers, so it is no error here."""
    with suppress(OSError), pipe:
        rest = memoryview(requests)
        while rest:
            rest = rest[pipe.write(rest[:_CHUNK]) :]


class _Pipes:
    """Hands what the threads read to the calling thread. The queue's bound holds back a flood."""

    def __init__(self) -> None:
        self._events: queue.Queue[Callable[[], bool | None]] = queue.Queue(maxsize=8)
        self._open = 0
        self._abandoned = False

    def run(self, task: Callable[..., object], *arguments: object) -> None:
        threading.Thread(target=task, args=arguments, daemon=True).start()

    def read(self, pipe: IO[bytes] | None, hear: Callable[[bytes], bool | None]) -> None:
        self._open += 1
        self.run(self._read, pipe, hear)

    def wake_after(self, wait: Callable[[], object]) -> None:
        wait()
        self._post(lambda: None)

    def open(self) -> bool:
        return self._open > 0

    def abandon(self) -> None:
        self._abandoned = True

    def follow(self, going: Callable[[], bool], patience: Callable[[], float]) -> None:
        waited, before = 0.0, time.monotonic()
        while going() and waited < patience():
            stop_if_asked()
            try:
                progress = self._events.get(timeout=TICK)()
            except queue.Empty:
                progress = False
            now = time.monotonic()
            waited = 0.0 if progress else waited + min(now - before, _LONGEST_STEP)
            before = now

    def _read(self, pipe: IO[bytes], hear: Callable[[bytes], bool | None]) -> None:
        with suppress(OSError), pipe:
            while not self._abandoned and (chunk := pipe.read(_CHUNK)):
                self._post(partial(hear, chunk))
        self._post(self._closed)

    def _closed(self) -> None:
        self._open -= 1

    def _post(self, event: Callable[[], bool | None]) -> None:
        while not self._abandoned:
            with suppress(queue.Full):
                return self._events.put(event, timeout=TICK)
        return None
