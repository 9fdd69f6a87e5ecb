"""The named steps of the arithmetic, and the one value that says how each is taken."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar, TypeVarTuple

R = TypeVar("R")
Args = TypeVarTuple("Args")
AnyStep: TypeAlias = "Step[Any, *tuple[Any, ...]]"


@dataclass(frozen=True)
class Rules:
    """The specification, but for the steps in `replaced`."""

    replaced: Mapping[AnyStep, Callable[..., Any]] = field(default_factory=dict)

    def take(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        return self.replaced.get(step, step.specified)(self, *args)


SPECIFICATION = Rules()


class Step(Generic[R, *Args]):
    """Decorates a function that a deviation may replace or wrap.

    A step is pure: it changes no argument, and its arguments and its result can be pickled. The
    search for a cause relies on that when it tries every variant of a step on one set of arguments.
    """

    def __init__(self, specified: Callable[[Rules, *Args], R]) -> None:
        self.specified = specified

    def __call__(self, rules: Rules, *args: *Args) -> R:
        result: R = rules.take(self, args)
        return result


class Stage(Step[R, *Args]):
    """A step that costs enough for the search to remember its results."""
