"""Every operation, found by itself: one folder for each profile, one file for each operation."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache

from reference.operation import PROFILES, Operation


@cache
def operations() -> Mapping[str, Operation]:
    """By name, profile by profile, each after the operations that it uses."""
    modules = pkgutil.walk_packages(__path__, f"{__name__}.")
    found = [getattr(importlib.import_module(m.name), "OPERATION", None) for m in modules]
    declared = {operation.name: operation for operation in found if operation is not None}

    @cache
    def depth(name: str) -> int:
        return max((depth(used) + 1 for used in declared[name].uses), default=0)

    def position(name: str) -> tuple[int, int, str]:
        return PROFILES.index(declared[name].profile), depth(name), name

    return {name: declared[name] for name in sorted(declared, key=position)}


@cache
def built_on(name: str) -> frozenset[str]:
    """The operations that this one uses, directly or not."""
    uses = operations()[name].uses
    return frozenset(uses).union(*map(built_on, uses))
