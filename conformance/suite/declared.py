"""The declarations in a package, found by their place in its source."""

import importlib
import pkgutil
from collections.abc import Iterator


class Declared:
    """Every value at the top of a package's modules, and the items of each one's `DEVIATIONS`.

    Nothing is imported until the values are asked for.
    """

    def __init__(self, *packages: str) -> None:
        self._packages = packages

    def __iter__(self) -> Iterator[object]:
        for name in self._packages:
            package = importlib.import_module(name)
            for module in pkgutil.walk_packages(package.__path__, f"{name}."):
                values = vars(importlib.import_module(module.name))
                yield from values.values()
                yield from values.get("DEVIATIONS", ())
