"""A limit on loops and calls, so that a run that never ends is stopped at the same point each time.

Rewritten code calls `tick` in each round of a loop and on entering a function.
"""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from conformance.suite.steps import unwatched


class OutOfFuel(BaseException):
    """It passes through the module's `except Exception`."""


class _Tank(threading.local):
    left = math.inf


tank = _Tank()


@unwatched
def tick() -> bool:
    tank.left -= 1
    if tank.left < 0:
        raise OutOfFuel
    return True


@contextmanager
def limited_to(ticks: float) -> Iterator[None]:
    outer, tank.left = tank.left, ticks
    try:
        yield
    finally:
        tank.left = outer
