"""A progress bar for long work, on a terminal only."""

import sys
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol, TypeVar

T = TypeVar("T")

_DELAY = 0.5
_REDRAW = 0.1
_LOCK = threading.RLock()


class Advance(Protocol):
    def __call__(self, n: int = 1) -> None: ...


@contextmanager
def progress(total: int | None, label: str) -> Iterator[Advance]:
    """Gives `advance`, which any thread may call. The bar appears late and leaves no trace."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda n=1: None
        return
    bar = _Bar(total, label)
    with suppress(RuntimeError):  # With no thread to spare, the work goes on without a bar.
        bar.start()
    try:
        yield bar.advance
    finally:
        bar.finished.set()
        if bar.ident is not None:
            bar.join()


def tracked(items: Collection[T], label: str) -> Iterator[T]:
    """The items, under a bar. Use it in a `for` statement, which lets go of it on an error."""
    with progress(len(items), label) as advance:
        for item in items:
            yield item
            advance()


class _Bar(threading.Thread):
    """Draws from its own thread, so that the clock runs on while a port is silent."""

    def __init__(self, total: int | None, label: str) -> None:
        super().__init__(daemon=True)
        self.finished = threading.Event()
        self._total, self._label, self._count = total, label, 0

    def advance(self, n: int = 1) -> None:
        with _LOCK:
            self._count += n

    def run(self) -> None:
        if self.finished.wait(_DELAY):
            return
        from tqdm import tqdm

        from conformance.reports.text import inline

        tqdm.set_lock(_LOCK)  # Its own lock would start a helper process on macOS.
        counted = "{n:5}" if self._total is None else "|{bar:24}| {n:4}/{total:<4}"
        with tqdm(
            total=self._total,
            initial=self._count,
            desc=inline(self._label, 40),
            bar_format=counted + " {elapsed}  {desc}",
            dynamic_ncols=True,
            leave=False,
        ) as bar:
            while not self.finished.wait(_REDRAW):
                bar.n = self._count
                bar.refresh()
        with _LOCK:  # Wiping any bar but the first leaves the cursor in mid-line.
            print(end="\r", file=sys.stderr, flush=True)
