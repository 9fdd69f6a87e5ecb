"""A table of faults, each of which replaces small functions of the port in ports/plain."""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


class Faults(dict[str, dict[Callable[..., Any], Callable[..., Any]]]):
    """Each fault's functions, and what stands in their place.

    A replacement calls the port through its modules, and so feels the other faults. To wrap the
    very function that it replaces, it imports that function by name.
    """

    def declare(
        self,
        name: str,
        function: Callable[Arguments, Value],
        replacement: Callable[Arguments, Value],
    ) -> None:
        """A fault that replaces several functions is declared once for each."""
        self.setdefault(name, {})[function] = replacement
