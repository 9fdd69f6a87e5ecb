"""The outcome of a check: the one value that every report renders."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Literal

from conformance.case import Case, Json


class Status(StrEnum):
    AGREE = "agree"
    ACCEPTED = "accepted"
    WITHIN_TOLERANCE = "within_tolerance"
    KNOWN_FAILURE = "known_failure"
    DIFFER = "differ"
    CRASHED = "crashed"
    TIMED_OUT = "timed_out"
    UNSUPPORTED = "unsupported"
    MISSING = "missing"
    UNEXPECTED_PASS = "unexpected_pass"

    @property
    def passes(self) -> bool:
        return self in _PASSING


_PASSING = {Status.AGREE, Status.ACCEPTED, Status.WITHIN_TOLERANCE, Status.KNOWN_FAILURE}


class Absent(Enum):
    """Stands on the side of a mismatch that has no such key or item."""

    ABSENT = "absent"


@dataclass(frozen=True, slots=True)
class Mismatch:
    """One differing value. `path` reads `scores.rmse[2]`, and is empty for the whole output.

    `ulps` is set when both sides are finite numbers, and `relative` too unless 0 is expected.
    `hint` says in words what the two values can't, such as a difference of type or length.
    """

    path: str
    expected: Json
    actual: Json
    ulps: int | None = None
    relative: float | None = None
    hint: str = ""


@dataclass(frozen=True, slots=True)
class CaseResult:
    """`differing` counts all differing values; `mismatches` may list only some, with the worst."""

    case: Case
    status: Status
    mismatches: tuple[Mismatch, ...] = ()
    differing: int = 0
    note: str = ""
    log: str = ""


@dataclass(frozen=True, slots=True)
class Deviation:
    name: str
    kind: Literal["rounding", "logic", "printing"]
    description: str
    fix: str
    seen_in: str = ""


@dataclass(frozen=True, slots=True)
class Cause:
    """A deviation, and how many of the port's values are not reproduced without it."""

    deviation: Deviation
    values: int


@dataclass(frozen=True, slots=True)
class Explanation:
    """What replaying the reference found out about a port's mismatches.

    - `confirmed`: `causes` reproduce all `answers`, and these are detailed enough to rely on.
    - Not confirmed, nothing `unexplained`: `causes` fit, but only as a suggestion.
    - Otherwise no set fits. `causes`, perhaps none, reproduce every answer to the operations in
      `explained`, and `unexplained` lists the cases left over, smallest first.

    `values` counts the differing values that `causes` reproduce. `alternatives` are equally small
    sets that fit as well. `unsteady` lists cases that a second run answered differently.
    """

    confirmed: bool
    causes: tuple[Cause, ...] = ()
    alternatives: tuple[tuple[str, ...], ...] = ()
    unexplained: tuple[str, ...] = ()
    explained: tuple[str, ...] = ()
    answers: int = 0
    values: int = 0
    unsteady: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Step:
    """An operation that fails while none that it uses does, and the failing ones that use it."""

    op: str
    used_by: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class PortResult:
    """One port's verdicts.

    `error` says why the port could not be checked at all. `faults` fail the run although no
    single case is to blame. `notes` fail nothing: what was left out, answers that nobody asked
    for, what `accepted` changes, advice. `earliest` groups the failures, in the order of use.
    `show_command` describes a case when given its id, and is empty if the cases aren't stored.
    """

    name: str
    cases: tuple[CaseResult, ...] = ()
    explanation: Explanation | None = None
    earliest: tuple[Step, ...] = ()
    accepted: tuple[str, ...] = ()
    error: str | None = None
    faults: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    log: str = ""
    show_command: str = ""

    @property
    def ok(self) -> bool:
        if self.error is not None or self.faults or not self.cases:
            return False
        return all(result.status.passes for result in self.cases)


@dataclass(frozen=True, slots=True)
class Result:
    """`order` lists operations, each after those that it uses. It may lack any of them."""

    ports: tuple[PortResult, ...]
    order: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        return bool(self.ports) and all(port.ok for port in self.ports)

    @property
    def exit_status(self) -> int:
        if any(port.error is not None for port in self.ports):
            return 2
        return 0 if self.ok else 1
