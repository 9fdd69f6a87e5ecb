"""What a deviation is, and the decorator that declares one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from conformance.suite.steps import AnyStep, Rules

Kind: TypeAlias = Literal["rounding", "convention", "logic", "printing"]


@dataclass(frozen=True, eq=False)
class Deviation:
    """A way in which ports depart from the specification: other functions for some of its steps.

    `rounding` is the same mathematics, a `convention` is an equally valid choice, `logic` gives a
    wrong result, and under `printing` the value was right. A deviation that `shows_with`
    another has no effect alone. It has one with that other, and perhaps with more: any deviation
    that leads to its step, or to the values that it changes.
    """

    name: str
    kind: Kind
    description: str
    fix: str
    replaces: Mapping[AnyStep, Callable[..., Any]] = field(default_factory=dict, repr=False)
    seen_in: str = ""
    shows_with: str | None = None
    where: str = ""
    """FILE:LINE, for a deviation at one place of a plain module."""
    exact: bool = False
    """It rounds only once, so that any accurate enough method mostly gives its answers."""

    @property
    def acceptable(self) -> bool:
        return self.kind in ("rounding", "convention")

    def goes_with(self, other: "Deviation") -> bool:
        """Whether a port can have both: they replace no step in common."""
        return self.replaces.keys().isdisjoint(other.replaces)


class Everywhere(Deviation):
    """A deviation at all its places in some modules. It joins any other of its name."""


def deviation(
    kind: Kind,
    step: AnyStep,
    description: str,
    fix: str,
    seen_in: str = "",
    shows_with: str | None = None,
) -> Callable[[Callable[..., Any]], Deviation]:
    """Decorates the step's replacement, whose name becomes the deviation's."""

    def declare(replacement: Callable[..., Any]) -> Deviation:
        name = replacement.__name__.replace("_", "-")
        return Deviation(name, kind, description, fix, {step: replacement}, seen_in, shows_with)

    return declare


def rules_of(deviations: Iterable[Deviation]) -> Rules:
    return Rules({step: way for each in deviations for step, way in each.replaces.items()})
