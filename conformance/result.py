"""The outcome of a check: the one value that every report renders."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from conformance.causes.explanation import Explanation, Form
from conformance.fixtures.case import Case
from conformance.values import Json
from conformance.values.bound import Bound
from conformance.values.pattern import Pattern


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

    def __bool__(self) -> bool:
        return self.passes


_PASSING = {Status.AGREE, Status.ACCEPTED, Status.WITHIN_TOLERANCE, Status.KNOWN_FAILURE}


@dataclass(frozen=True, slots=True)
class StrayAnswer:
    """An answer under an id that no case has, and its line if that is known."""

    id: str
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Listing:
    """A case's entry in a file of known failures, or the known `bugs` that change its answer."""

    file: str
    reason: str = ""
    bugs: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Mismatch:
    """One differing value. `path` reads `scores.rmse[2]`, and is empty for the whole output.

    `ulps` is set when both sides are finite numbers, and `relative` too unless 0 is expected.
    `hint` says in words what the two values can't, such as a difference of type or length.
    `nearer` is the side that is nearer the exact answer, where that is known. `too_far` is the gap
    over the value's rounding bound, where that was measured and is exceeded.
    """

    path: str
    expected: Json
    actual: Json
    ulps: int | None = None
    relative: float | None = None
    hint: str = ""
    nearer: Literal["expected", "actual"] | None = None
    too_far: float | None = None
    position: tuple[int, int] | None = None
    """The line and column of the actual value, in a printed text."""


@dataclass(frozen=True, slots=True)
class Tolerated:
    """The `values` that passed only by a tolerance: the one most ULP away, and the widest gap."""

    values: int
    worst: Mismatch
    widest: Mismatch


@dataclass(frozen=True, slots=True)
class CaseResult:
    """One case's verdict. It is true if the case passes.

    `differing` counts all differing values; `mismatches` may list only some, with the worst.
    `form` is set when there are no two outputs to compare. `refusal` is the port's text for
    refusing a valid input. `stray` is the answer that was probably meant for a missing case. `note`
    is shown as it is, and decides nothing. `bound` is set where `any-rounding` was applied to
    the case. `excused` holds the fixture's output and the port's, where
    they differ and yet the case passes.
    """

    case: Case
    status: Status
    mismatches: tuple[Mismatch, ...] = ()
    differing: int = 0
    note: str = ""
    log: str = ""
    form: Form | None = None
    refusal: str = ""
    stray: StrayAnswer | None = None
    listing: Listing | None = None
    bound: Bound | None = None
    tolerated: Tolerated | None = None
    nans: int = 0
    """How many NaNs agree."""
    patterns: tuple[Pattern, ...] = ()
    excused: tuple[Json, Json] | None = None

    def __bool__(self) -> bool:
        return self.status.passes


@dataclass(frozen=True, slots=True)
class EarliestFailure:
    """An operation that fails while none that it uses does, and the failing ones that use it."""

    op: str
    used_by: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RandomInputs:
    """What `fuzz` asked. `--seed` and `--inputs` repeat it with `seed` and `reached`.

    `tried` and `failed` count by operation. `large` are the operations that had a large input.
    """

    seed: int
    reached: int
    tried: Mapping[str, int]
    failed: Mapping[str, int]
    large: tuple[str, ...]
    may_be_large: bool = True


@dataclass(frozen=True, slots=True)
class UnsureCase:
    """A user's case that expects a value with under three sure digits, and the `exact` value."""

    id: str
    path: str
    expected: float
    exact: float | None


@dataclass(frozen=True, slots=True)
class PortResult:
    """One port's verdicts. It is true if the port passes.

    `error` says why the port could not be checked at all. `faults` fail the run although no
    single case is to blame. `notes` fail nothing: what was left out, what `accepted` changes,
    advice. `unasked` are the ids of answers that nobody asked for, those of no case first.
    `earliest` groups the failures, in the order of use.
    `show_command` describes a case when given its id, and is empty if the cases aren't stored.
    `adopt_command` gates the port as it is, and is empty where that is no fit advice.
    `left_out` are the ids of the cases that test order alone, which `any-rounding` doesn't ask.
    `not_chosen` counts the unselected cases. Only `fields`, if any, were compared, and not the
    `ignored` paths.
    `trace_options` follow `conformance trace CASE`, and are None if the cases aren't stored.
    """

    name: str
    cases: tuple[CaseResult, ...] = ()
    explanation: Explanation | None = None
    earliest: tuple[EarliestFailure, ...] = ()
    accepted: tuple[str, ...] = ()
    error: str | None = None
    faults: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    log: str = ""
    show_command: str = ""
    unasked: tuple[str, ...] = ()
    adopt_command: str = ""
    random_inputs: RandomInputs | None = None
    left_out: tuple[str, ...] = ()
    unsure: tuple[UnsureCase, ...] = ()
    not_chosen: int = 0
    fields: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    trace_options: tuple[str, ...] | None = None

    def __bool__(self) -> bool:
        return self.ok

    @property
    def ok(self) -> bool:
        if self.error is not None or self.faults or not self.cases:
            return False
        return all(result.status.passes for result in self.cases)


@dataclass(frozen=True, slots=True)
class Result:
    """Every port's verdicts. It is true if they all pass.

    `order` lists operations, each after those that it uses. It may lack any of them.
    """

    ports: tuple[PortResult, ...]
    order: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self.ok

    @property
    def ok(self) -> bool:
        return bool(self.ports) and all(port.ok for port in self.ports)

    @property
    def exit_status(self) -> int:
        if any(port.error is not None for port in self.ports):
            return 2
        return 0 if self.ok else 1
