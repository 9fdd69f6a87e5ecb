"""A place in a module's source where ports differ, and its other ways."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from conformance.suite.deviation import Kind
from conformance.suite.steps import AnyStep, Step

Function: TypeAlias = Callable[..., Any]


class Double(int):
    """An integer that a port holds as a double, and prints with the digits of one."""


SCALARS = frozenset({int, float, bool, Double, np.float64, np.int64, np.int32, np.float32})
NUMBERS = SCALARS | {np.ndarray}
_PYTHONS = frozenset({int, float})
_NUMPYS = (np.ndarray, np.generic)


@dataclass(frozen=True)
class Family:
    """What the deviations `name@PLACE` have in common.

    One that comes with a language, and not with a slip, is also `name` alone: it is `everywhere`.
    One that shows on few inputs, as at a tie, is `rare`, and worth a longer search for a case.
    One that changes only the last bits is `faint`: if rounding hides it, huge numbers are tried.
    """

    name: str
    kind: Kind
    description: str
    fix: str
    seen_in: str = ""
    everywhere: bool = False
    rare: bool = False
    faint: bool = False


class Way(NamedTuple):
    """A family's function at one place. A `description` says more than the family's."""

    family: Family
    function: Function
    description: str = ""


class Spot(NamedTuple):
    """`function` is the top-level function or the method around the line."""

    function: str
    line: int
    column: int


class Raised(NamedTuple):
    """A step's error as its result, so that the module can catch it and the search compare it."""

    error: Exception


def attempted(function: Function, *args: Any) -> Any:
    try:
        return function(*args)
    except (ArithmeticError, ValueError, TypeError, LookupError) as error:
        return Raised(error.with_traceback(None))


class SourcePlace:
    """The rewritten code has `call` in the place of the original expression.

    Only numbers and other plain values go through the step. An operator of the user's own class,
    which may be neither pure nor picklable, runs as it would have.
    """

    def __init__(self, spot: Spot, kind: str, specified: Function, ways: Iterable[Way]) -> None:
        self.spot = spot
        self.specified = specified
        self.ways = ways
        self.step: AnyStep = Step(partial(attempted, specified), f"{kind}@{spot.function}")

    def take(self, *args: Any) -> Any:
        result = self.step(*args)
        if type(result) is Raised:
            raise result.error
        return result

    def call(self, *args: Any) -> Any:
        """It repeats `take`, since a run comes here a million times."""
        if not NUMBERS.issuperset(map(type, args)):
            return self.specified(*args)
        result = self.step(*args)
        if type(result) is Raised:
            raise result.error
        return result


class CallPlace(SourcePlace):
    """A call of `real`. It is given what the name stands for now, which may be something else."""

    def __init__(
        self,
        spot: Spot,
        real: Function,
        ways: Iterable[Way],
        specified: Function | None = None,
    ) -> None:
        super().__init__(spot, real.__name__, specified or real, ways)
        self.real = real

    def call_of(self, function: Function, /, *args: Any, **options: Any) -> Any:
        if function is self.real:
            return self.called(*args, **options)
        return function(*args, **options)

    def standing_for(self, function: Function) -> Function:
        """For `map(math.exp, xs)`."""
        return self.called if function is self.real else function

    def called(self, *args: Any, **options: Any) -> Any:
        return self.real(*args, **options) if options else self.call(*args)


def elementwise(specified: Function, way: Function) -> Function:
    """A way that is written for Python's numbers, for numpy's too."""

    def on_any(*args: Any) -> Any:
        if _PYTHONS.issuperset(map(type, args)) or not any(isinstance(x, _NUMPYS) for x in args):
            return way(*args)
        model = specified(*args)
        values = np.frompyfunc(way, len(args), 1)(*(np.asarray(each, object) for each in args))
        if isinstance(model, _NUMPYS):
            return np.asarray(values).astype(model.dtype)[()]
        return values

    return on_any
