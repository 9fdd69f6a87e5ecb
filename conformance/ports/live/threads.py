"""Work in threads that Ctrl-C, a termination signal or an error can end, leaving no process.

Processes are only ever started in worker threads, where no signal can break into the clean-up.
"""

import math
import queue
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from conformance.errors import OutOfTimeError, ShortageError

T = TypeVar("T")

TICK = 0.05
"""Seconds between two looks at whether to stop."""

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class Stopped(BaseException):
    """Unwinds a task whose result is no longer wanted."""


@dataclass
class _Scope:
    """One call of `side_by_side`, and how many of its tasks have something to clean up."""

    stopped: bool = False
    busy: int = 0


_scopes: ContextVar[tuple[_Scope, ...]] = ContextVar("scopes", default=())
_change = threading.Condition()


def side_by_side(tasks: Sequence[Callable[[], T]], deadline: float = math.inf) -> list[T]:
    """The tasks' results, in order. The first error ends the other tasks and is raised.

    So is OutOfTimeError, once `time.monotonic()` has passed the deadline.
    """
    scope = _Scope()
    scopes = (*_scopes.get(), scope)
    results: dict[int, T] = {}
    endings: queue.SimpleQueue[BaseException | None] = queue.SimpleQueue()

    def work(index: int) -> None:
        _scopes.set(scopes)
        try:
            results[index] = tasks[index]()
        except BaseException as error:
            endings.put(error)
        else:
            endings.put(None)

    with _signals_postponed() as signals:
        try:
            for index in range(len(tasks)):
                # The copy carries --encoding into the thread.
                start_thread(partial(copy_context().run, work, index))
            while len(results) < len(tasks) and not signals:
                if time.monotonic() > deadline:
                    raise OutOfTimeError
                with suppress(queue.Empty):
                    if (error := endings.get(timeout=TICK)) is not None:
                        raise error
        finally:
            with _change:
                scope.stopped = True
                _change.wait_for(lambda: not scope.busy)
    return [results[index] for index in range(len(tasks))]


def start_thread(task: Callable[[], object]) -> None:
    try:
        threading.Thread(target=task, daemon=True).start()
    except (RuntimeError, MemoryError) as error:
        raise ShortageError(error) from None


def stop_if_asked() -> None:
    if any(scope.stopped for scope in _scopes.get()):
        raise Stopped


@contextmanager
def cleaned_up() -> Iterator[None]:
    """A block that `side_by_side` lets finish. It must call `stop_if_asked` every `TICK`."""
    with _change:
        stop_if_asked()
        for scope in _scopes.get():
            scope.busy += 1
    try:
        yield
    finally:
        with _change:
            for scope in _scopes.get():
                scope.busy -= 1
            _change.notify_all()


@contextmanager
def _signals_postponed() -> Iterator[list[int]]:
    """Lists the signals that arrive, and lets the first take its usual course after the block."""
    received: list[int] = []
    handlers = {}
    if threading.current_thread() is threading.main_thread():
        for number in (getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)):
            if signal.getsignal(number) not in (signal.SIG_IGN, None):
                handlers[number] = signal.signal(number, lambda number, _: received.append(number))
    try:
        yield received
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])
            raise KeyboardInterrupt
