"""A case: one request, and what a port must answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

Json: TypeAlias = Any
"""None, bool, int, float, str, or lists and string-keyed dicts of them. Never changed in place."""


@dataclass(frozen=True, slots=True)
class Case:
    """`input` is whole: it includes the fields that the case's file shares.

    When `refuses` is set the port must answer with an error, and `expected` means nothing.
    `exact_integers` says that the integers in `expected` are counts, which no tolerance touches.
    That is unknown of a recorded or hand-written case, where 100 may stand for 100.0.
    """

    id: str
    op: str
    input: Mapping[str, Json]
    expected: Json = None
    refuses: str | None = None
    why: str = ""
    profile: str = "core"
    exact_integers: bool = True


@dataclass(frozen=True, slots=True)
class FixtureFile:
    """The cases stored in `PROFILE/NAME.yaml`. `shared` names input fields that all have alike."""

    profile: str
    name: str
    cases: tuple[Case, ...]
    shared: tuple[str, ...] = ()
