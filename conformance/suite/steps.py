"""The named steps of a suite's arithmetic, and the rules that say how each is taken."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import Any, Generic, TypeAlias, TypeVar, TypeVarTuple

R = TypeVar("R")
Function = TypeVar("Function", bound=Callable[..., Any])
Args = TypeVarTuple("Args")
AnyStep: TypeAlias = "Step[Any, *tuple[Any, ...]]"


class Step(Generic[R, *Args]):
    """A function that a deviation may replace or wrap. Use it as a decorator.

    A step is pure: it changes no argument, and its arguments and its result can be pickled. The
    search for a cause relies on that when it tries every variant of a step on one set of arguments.
    """

    def __init__(self, specified: Callable[[*Args], R], name: str = "") -> None:
        self.specified = specified
        self.name = name or specified.__name__.replace("_", "-")

    def __call__(self, *args: *Args) -> R:
        result: R = _in_force.get().take(self, args)
        return result

    def __repr__(self) -> str:
        return f"<step {self.name}>"


class Stage(Step[R, *Args]):
    """A step that costs enough for the search to remember its results."""


def unwatched(function: Function) -> Function:
    """Marks a function that is no arithmetic: the bound and the trace call it as it is."""
    vars(function)["unwatched"] = True
    return function


class Rules:
    """How each step is taken: as specified, unless it is `replaced`."""

    def __init__(self, replaced: Mapping[AnyStep, Callable[..., Any]] | None = None) -> None:
        self.replaced = replaced or {}

    def take(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        return self.replaced.get(step, step.specified)(*args)

    def run(self, function: Callable[..., R], /, *args: Any, **fields: Any) -> R:
        """Calls the function with these rules in force, in this thread alone."""
        outer = _in_force.set(self)
        try:
            return function(*args, **fields)
        finally:
            _in_force.reset(outer)


SPECIFICATION = Rules()

_in_force = ContextVar("rules", default=SPECIFICATION)


def in_force() -> Rules:
    return _in_force.get()
