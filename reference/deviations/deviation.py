"""What a deviation is, and the decorator that declares one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from reference.arithmetic.sums import MultiplyAdd, Sum
from reference.rules import AnyStep, Rules, Step

Kind: TypeAlias = Literal["rounding", "logic", "printing"]


@dataclass(frozen=True, eq=False)
class Deviation:
    """A habit of real ports. Two are compatible when they replace no step in common.

    `rounding` is the same mathematics, `logic` gives another result, and under `printing` the value
    was right. A deviation has no effect without the one that it `shows_with`, if any.
    """

    name: str
    kind: Kind
    description: str
    fix: str
    replaces: Mapping[AnyStep, Callable[..., Any]]
    seen_in: str = ""
    shows_with: str | None = None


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


class AddedSum(Sum):
    """A sum of products that a port has only through the deviation that it `shows_with`.

    The specification takes those products one at a time, at `place`, and so does this sum.
    """

    def __init__(self, name: str, what: str, place: MultiplyAdd, shows_with: str) -> None:
        super().__init__(name, what)
        self.shows_with = shows_with

        def one_at_a_time(rules: Rules, terms: Any, factors: Any) -> Any:
            total: Any = 0.0
            for term, factor in zip(terms, factors, strict=True):
                total = place.multiply_add(rules, term, factor, total)
            return total

        self.add = Step(one_at_a_time)
