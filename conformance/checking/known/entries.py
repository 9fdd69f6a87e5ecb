"""What is known of one port's failures, however its file words it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from conformance.checking.known.pin import Pin
from conformance.checking.known.reshaping import Reshaping


@dataclass(frozen=True, slots=True)
class Entry:
    """One way in which a case is known to fail, and the user's words on why."""

    way: Pin | Reshaping
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Bug:
    """A deviation that the port is known to have, except in the cases that it has `spared`."""

    reason: str = ""
    spared: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Known:
    """A port's known failures. Each of `cases` has one pin, or else any number of reshapings.

    A list that is `brief` says once what cases share, and shows fewer of the values that it pins.
    `outdated` are its patterns that no longer match as many cases as they did.
    """

    cases: Mapping[str, tuple[Entry, ...]] = field(default_factory=dict)
    bugs: Mapping[str, Bug] = field(default_factory=dict)
    brief: bool = False
    outdated: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.cases or self.bugs or self.outdated)

    def pin(self, case_id: str) -> Pin | None:
        return next((e.way for e in self.cases.get(case_id, ()) if isinstance(e.way, Pin)), None)

    def reshapings(self, case_id: str) -> list[Reshaping]:
        return [e.way for e in self.cases.get(case_id, ()) if isinstance(e.way, Reshaping)]

    def bugs_of(self, case_id: str) -> tuple[str, ...]:
        return tuple(name for name, bug in self.bugs.items() if case_id not in bug.spared)
