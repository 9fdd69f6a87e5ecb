"""Finding the suite that a user names, or else the built-in one."""

import importlib
import importlib.util
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from conformance.errors import ConformanceError
from conformance.suite.suite import Suite

if TYPE_CHECKING:  # It would add a twentieth to every start.
    from importlib.abc import Loader

BUILT_IN_NAME = "built-in"
"""No module can have this name."""

_BUILT_IN = Path(__file__).resolve().parents[2] / "reference" / "__init__.py"
_DECLARES = re.compile(rb"^(SUITE\s*[:=]|from .* import .*\bSUITE\b)", re.MULTILINE)
_roots: set[Path] = set()
"""The folders that suites have been imported from."""
_loaded: dict[tuple[str, Path], tuple[Suite, list[bytes | None]]] = {}
"""By name and folder, each suite with the contents that its files had."""


class Origin(NamedTuple):
    """A suite's file, the folder that it is imported from, and its name there if it has one."""

    file: Path
    root: Path
    module: str = ""

    def run(self, loader: Callable[[str], "Loader | None"] = lambda _: None) -> ModuleType:
        """Imports it. As when Python runs it, it can import its neighbours."""
        _enter(self.root)
        if self.module:
            return importlib.import_module(self.module)
        name = f"suite:{self.file.stem}"
        return _run_file(self.file, name, loader(name))


def _enter(root: Path) -> None:
    """Makes imports find this folder's modules, not those of the same name from another suite."""
    is_installed = root.name.endswith("-packages")
    if str(root) not in (sys.path if is_installed else sys.path[:1]):
        sys.path.insert(0, str(root))
    files = {
        name: Path(file)
        for name, module in list(sys.modules.items())
        if isinstance(file := getattr(module, "__dict__", {}).get("__file__"), str)
    }
    namesakes = {
        name.partition(".")[0]
        for other in _roots - {root, _BUILT_IN.parents[1]}
        for name, file in files.items()
        if str(file).startswith(str(other / name.partition(".")[0]))
        and (root / file.relative_to(other)).is_file()
    }
    for name in [name for name in sys.modules if name.partition(".")[0] in namesakes]:
        del sys.modules[name]
    _roots.add(root)


@cache
def built_in() -> Suite:
    """It is found by its place, since a user's own module may be named `reference` too."""
    module = sys.modules.get("reference")
    if Path(getattr(module, "__file__", None) or "").resolve() != _BUILT_IN:
        module = _run_file(_BUILT_IN, "conformance_reference")
    suite: Suite = vars(module)["SUITE"]
    return suite


def load(name: str | None, folder: Path = Path()) -> Suite:
    """A Python file or module, looked for from `folder`: its `SUITE`, or else its functions."""
    if name is None or name == BUILT_IN_NAME:
        return built_in()
    key = name, folder.resolve()
    suite, contents = _loaded.get(key, (None, []))
    if suite is None or contents != _contents(suite):
        suite = _named(*key)
        _loaded[key] = suite, _contents(suite)
    return suite


def _contents(suite: Suite) -> list[bytes | None]:
    return [path.read_bytes() if path.is_file() else None for path in suite.made_of]


def _named(name: str, folder: Path) -> Suite:
    suite, is_file = _load(name, folder), name.endswith(".py") and not Path(name).is_absolute()
    here = folder.is_relative_to(Path.cwd())
    path = (folder.relative_to(Path.cwd()) if here else folder) / name
    return suite if suite is built_in() else replace(suite, name=str(path) if is_file else name)


def _load(name: str, folder: Path) -> Suite:
    origin = _of_file(folder / name) if name.endswith(".py") else _of_module(name, folder)
    if origin is None:
        raise ConformanceError(f"The suite {name} does not exist. Name a Python file or module.")
    try:
        if not _DECLARES.search(origin.file.read_bytes()):
            from conformance.modules.suite import suite_of  # It loads numpy.

            return suite_of(origin)
        suite = vars(origin.run()).get("SUITE")
    except (Exception, SystemExit) as error:
        raise ConformanceError(
            f"Can't import the suite {name}: {type(error).__name__}: {error}"
        ) from None
    if not isinstance(suite, Suite):
        raise ConformanceError(
            f"The SUITE of {name} is no conformance.suite.Suite. Make it one, or rename it."
        )
    return suite


def _of_file(file: Path) -> Origin | None:
    """A file of a package is imported as a part of it, for its relative imports."""
    if not file.is_file():
        return None
    file = file.resolve()
    root = next(each for each in file.parents if not (each / "__init__.py").is_file())
    if root == file.parent:
        return Origin(file, file.parent)
    parts = file.relative_to(root).with_suffix("").parts
    return Origin(file, root, ".".join(parts).removesuffix(".__init__"))


def _of_module(name: str, folder: Path) -> Origin | None:
    """Nothing is imported yet, not even the packages around it."""
    top, *inner = name.split(".")
    spec = PathFinder.find_spec(top, [str(folder)]) or (top and importlib.util.find_spec(top))
    for part in inner:
        spec = spec and PathFinder.find_spec(part, list(spec.submodule_search_locations or ()))
    if not (spec and spec.origin and spec.origin.endswith(".py")):
        return None
    file = Path(spec.origin)
    return Origin(file, file.parents[len(inner) + (file.stem == "__init__")], name)


def _run_file(file: Path, name: str, loader: "Loader | None" = None) -> ModuleType:
    spec = importlib.util.spec_from_file_location(name, file, loader=loader)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
