"""Imports modules with their places rewritten. Nothing is written to disk."""

import importlib
import importlib.util
import pkgutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from conformance.modules.source import SOURCES, Source, deviations_of
from conformance.suite.deviation import Deviation
from conformance.suite.loading import Origin

Naming: TypeAlias = Callable[[str, Path], tuple[str, str] | None]
"""A module's `label` and `prefix`, from its name and file. None if it is to be left alone."""

_OURS = Path(__file__).resolve().parents[2]


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: Path, label: str, prefix: str) -> None:
        super().__init__(name, str(path))
        self._names = label, prefix

    def exec_module(self, module: ModuleType) -> None:
        text = importlib.util.decode_source(self.get_data(self.path))
        Source(Path(self.path), text, *self._names).run(module)


class _Finder(MetaPathFinder):
    def __init__(self, naming: Naming, within: str = "") -> None:
        self._naming, self._within = naming, within

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith(self._within) or name in sys.builtin_module_names:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or not isinstance(spec.loader, SourceFileLoader):
            return None
        file = Path(spec.loader.path)
        if names := self._naming(name, file):
            spec.loader = _Loader(name, file, *names)
            return spec
        return None


def rewrite_on_import(package: str) -> None:
    """Call it in a package's `__init__.py`, with `__name__`, to give its modules their steps."""

    def naming(name: str, file: Path) -> tuple[str, str]:
        label = Path(*file.parts[-name.count(".") - 1 :]).as_posix()
        return label, f"{name.removeprefix(package + '.')}."

    sys.meta_path.insert(0, _Finder(naming, f"{package}."))


def deviations_in(package: str) -> list[Deviation]:
    """Those derived from all the modules of a package that calls `rewrite_on_import`."""
    found = pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}.")
    modules = (vars(importlib.import_module(each.name)) for each in found)
    return list(deviations_of(s for each in modules for s in SOURCES if s.namespace is each))


def import_rewritten(origin: Origin) -> ModuleType:
    """The user's module. The neighbours that it imports are rewritten too."""

    def naming(name: str, file: Path) -> tuple[str, str] | None:
        if not _is_neighbour(origin, name, file):
            return None
        here = Path.cwd()
        label = file.relative_to(here if file.is_relative_to(here) else origin.root).as_posix()
        return label, "" if file == origin.file else f"{name.rpartition('.')[2]}."

    finder = _Finder(naming)
    sys.meta_path.insert(0, finder)
    try:
        with _afresh(origin):
            names = naming(origin.file.stem, origin.file) or (origin.file.name, "")
            return origin.run(lambda name: _Loader(name, origin.file, *names))
    finally:
        sys.meta_path.remove(finder)


def _is_neighbour(origin: Origin, name: str, file: Path) -> bool:
    """Among installed libraries, only the module's own package is."""
    top = name.partition(".")[0]
    if origin.root == _OURS and top in ("conformance", "reference"):
        return False
    own = top == origin.module.partition(".")[0] or file == origin.file
    installed = any(origin.root.is_relative_to(each) for each in _libraries())
    beside = file.is_relative_to(origin.root / top) or file == origin.root / f"{top}.py"
    return beside and (own or not installed)


def _libraries() -> Iterator[Path]:
    yield Path(importlib.__file__).parents[1]
    yield from (Path(each) for each in sys.path if each.endswith("-packages"))


@contextmanager
def _afresh(origin: Origin) -> Iterator[None]:
    """Hides the neighbours that are imported already, as under pytest they may be."""
    hidden = {
        name: sys.modules.pop(name)
        for name, module in list(sys.modules.items())
        if isinstance(file := getattr(module, "__dict__", {}).get("__file__"), str)
        and file.startswith(str(origin.root))
        and _is_neighbour(origin, name, Path(file))
    }
    try:
        yield
    finally:
        sys.modules.update(hidden)
