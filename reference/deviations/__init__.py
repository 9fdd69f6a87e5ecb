"""The catalogue of deviations: every `Deviation` that a module here names or lists."""

import difflib
import importlib
import pkgutil
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations

from reference.deviations.deviation import Deviation
from reference.deviations.places import at_every_place
from reference.operations import operations
from reference.rules import Rules


class DeviationError(Exception):
    """Names that make no set of rules."""


@cache
def catalogue() -> Mapping[str, Deviation]:
    operations()  # Loading the arithmetic declares its places.
    found: list[Deviation] = []
    for module in pkgutil.iter_modules(__path__, f"{__name__}."):
        names = vars(importlib.import_module(module.name))
        found += [value for value in names.values() if isinstance(value, Deviation)]
        found += names.get("DEVIATIONS", ())
    return {each.name: each for each in (*found, *at_every_place())}


def named(name: str) -> Deviation:
    if name not in catalogue():
        near = difflib.get_close_matches(name, catalogue(), n=1)
        hint = f"Is it {near[0]}?" if near else "`conformance show` lists them."
        raise DeviationError(f"There is no deviation {name!r}. {hint}")
    return catalogue()[name]


def compatible(first: Deviation, second: Deviation) -> bool:
    return first.replaces.keys().isdisjoint(second.replaces)


def rules_of(deviations: Iterable[Deviation]) -> Rules:
    return Rules({step: way for each in deviations for step, way in each.replaces.items()})


def rules_for(names: Iterable[str]) -> Rules:
    chosen = [named(name) for name in dict.fromkeys(names)]
    for first, second in combinations(chosen, 2):
        if not compatible(first, second):
            raise DeviationError(
                f"{first.name} and {second.name} change the same step. Name only one of them."
            )
    return rules_of(chosen)
