"""The built-in suite: the arithmetic that ports are held to, its deviations, and its cases.

Its modules import each other relatively, so that the runner can load it under another name.
"""

from collections.abc import Iterable
from pathlib import Path

from conformance.suite import Declared, Deviation, Examples, Suite

_HERE = Path(__file__).resolve().parent


def _more_examples() -> Examples:
    from .cases import more_examples  # It loads numpy, which a check that agrees never needs.

    return more_examples()


def _from_data(folder: Path) -> Examples:
    from .cases import from_tables

    return from_tables(folder)


def _chapter_deviations() -> Iterable[Deviation]:
    from .chapter_deviations import DEVIATIONS  # It rewrites the chapters.

    return DEVIATIONS


SUITE = Suite(
    Declared(*(f"{__name__}.{part}" for part in ("arithmetic", "operations", "deviations"))),
    profiles=("core", "selection", "imbalance", "chapters"),
    # A wheel has them inside this package, and a checkout beside it.
    fixtures=_HERE / "fixtures" if (_HERE / "fixtures").is_dir() else _HERE.parent / "fixtures",
    more_examples=_more_examples,
    from_data=_from_data,
    data_variable="ML_DATA_DIR",
    choices=("threshold",),
    left_to_libraries=("solver",),
    late_deviations={"chapters": _chapter_deviations},
)
