"""What a module remembers between calls: a result cached under a deviation must not outlive it."""

from collections.abc import Callable
from contextlib import suppress
from types import FunctionType
from typing import Any

from conformance.suite.steps import unwatched


class State:
    """The caches and containers that a module's globals lead to, as they are after its import."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        self._globals = {name: each for name, each in namespace.items() if _is_own(name)}
        self._caches: list[Callable[[], None]] = []
        self._containers: list[tuple[Any, Any]] = []
        self._seen: set[int] = set()
        for value in self._globals.values():
            self._find(value)

    def _find(self, value: Any) -> None:
        if id(value) in self._seen:
            return
        self._seen.add(id(value))
        if isinstance(value, dict | list | set):
            self._containers.append((value, value.copy()))
        elif isinstance(value, staticmethod | classmethod):
            self._find(value.__func__)
        elif getattr(value, "__module__", None) == self._namespace.get("__name__"):
            if hasattr(type(value), "cache_clear"):
                self._caches.append(value.cache_clear)
            parts = [each for name, each in getattr(value, "__dict__", {}).items() if _is_own(name)]
            if isinstance(value, FunctionType):
                parts += [*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values()]
                for cell in value.__closure__ or ():
                    with suppress(ValueError):  # The cell is empty.
                        parts.append(cell.cell_contents)
            for part in parts:
                self._find(part)

    @unwatched
    def restore(self) -> None:
        self._namespace.update(self._globals)
        for clear in self._caches:
            clear()
        for container, first in self._containers:
            if len(container) != len(first):
                container.clear()
                (container.extend if isinstance(container, list) else container.update)(first)


def _is_own(name: str) -> bool:
    special = name.startswith("_") and name.endswith("_")
    return name == "__wrapped__" or (name.isidentifier() and not special)
