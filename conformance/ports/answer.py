"""What came back from a port, whether it ran live or was recorded."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from conformance.values import Json


@dataclass(frozen=True, slots=True)
class Output:
    value: Json


@dataclass(frozen=True, slots=True)
class Refusal:
    text: str


@dataclass(frozen=True, slots=True)
class Unsupported:
    """The port lacks the operation."""


@dataclass(frozen=True, slots=True)
class Malformed:
    """A line with the case's id that is none of the protocol's answers, or a second answer."""

    problem: str


@dataclass(frozen=True, slots=True)
class Lost:
    """A live port died or hung on this case. `problem` has the exit status or the wait."""

    timed_out: bool
    problem: str
    log: str


Answer: TypeAlias = Output | Refusal | Unsupported | Malformed | Lost


@dataclass(frozen=True, slots=True)
class Transcript:
    """Everything that one port said.

    `answers` and `lines` go by id, and include ids that nobody asked for. `log` is the end of the
    port's log. `faults` fail the run whatever the answers are, as a crash does that a rerun
    didn't repeat. `advice` is shown and fails nothing.
    """

    answers: Mapping[str, Answer]
    lines: Mapping[str, int] = field(default_factory=dict)
    log: str = ""
    faults: tuple[str, ...] = ()
    advice: tuple[str, ...] = ()

    def answers_any(self, ids: Iterable[str]) -> bool:
        """Whether one of these cases has an answer in one of the protocol's three forms."""
        return any(isinstance(self.answers.get(id_), Output | Refusal | Unsupported) for id_ in ids)
