"""A port: where its answers come from, and what it is held to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile
from pathlib import Path

from conformance.comparison import Tolerance
from conformance.fixtures.case import Case
from conformance.ports import bare, live, long_lines
from conformance.ports.answer import Transcript
from conformance.ports.protocol import read_results
from conformance.suite import Suite
from conformance.suite.loading import built_in
from conformance.values.bound import ANY_ROUNDING

STANDARD_INPUT = Path("-")


@dataclass(frozen=True, slots=True)
class Port:
    """A port's settings. It has a `command`, or `results`, or else it is its `suite` itself.

    `known` is its file of known failures, which need not exist. `config` is the file naming it.
    `options` are the words of a command line that choose it and change its settings. Those of
    `accept` that are no deviations, `any-rounding` and `any-rounding@OP`, move to `any_rounding`.
    """

    name: str
    command: tuple[str, ...] = ()
    results: Path | None = None
    is_bare: bool = False
    """Whether `results` is the output of the one case that is asked, and no list of answers."""
    build: tuple[str, ...] = ()
    cwd: Path | None = None
    env: Mapping[str, str] = field(default_factory=dict)
    timeout: float = live.DEFAULT_TIMEOUT
    batch_size: int | None = None
    jobs: int = 1
    fixtures: Path | None = None
    profiles: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()
    """What its suite must go on serving: OP, or OP.FIELD."""
    accept: tuple[str, ...] = ()
    any_rounding: tuple[str, ...] = ()
    tolerance: Tolerance = field(default_factory=Tolerance)
    known: Path | None = None
    known_by_option: bool = False
    config: Path | None = None
    options: tuple[str, ...] = ()
    suite: Suite = field(default_factory=built_in)

    def __post_init__(self) -> None:
        moved = [name for name in self.accept if name.partition("@")[0] == ANY_ROUNDING]
        object.__setattr__(self, "accept", tuple(n for n in self.accept if n not in moved))
        object.__setattr__(self, "any_rounding", tuple(dict.fromkeys((*self.any_rounding, *moved))))

    @property
    def accepted(self) -> tuple[str, ...]:
        """All that it was told to accept: its deviations, then its rounding bounds."""
        return self.accept + self.any_rounding

    def may_round(self, op: str) -> bool:
        """Whether its answers to the operation pass within their rounding bounds."""
        return not {ANY_ROUNDING, f"{ANY_ROUNDING}@{op}"}.isdisjoint(self.any_rounding)

    def program(self) -> live.Program:
        return live.Program(
            self.command, self.cwd, self.env, self.timeout, self.batch_size, self.jobs
        )

    def hurried(self, seconds: float) -> "Port":
        """For further questions to a port that took so long, on which a hang isn't worth a wait."""
        return replace(self, timeout=min(self.timeout, 2 + 3 * seconds))

    def prepare(self) -> None:
        """Runs the build command, if there is one."""
        if self.build:
            live.build(replace(self, command=self.build).program())

    def ask(self, cases: Sequence[Case]) -> Transcript:
        if self.command:
            return long_lines.with_advice(live.ask(self.program(), cases, self.name), cases)
        if self.results:
            path = None if self.results == STANDARD_INPUT else self.results
            if self.is_bare:
                return bare.read_bare(path, cases[0], self.suite)
            unanswered = partial(bare.refuse_bare, cases=cases, suite=self.suite)
            transcript = read_results(path, {case.id for case in cases}, unanswered)
            # A port that stopped at one request never saw those after it.
            seen = sum(takewhile(bool, (case.id in transcript.answers for case in cases))) + 1
            return long_lines.with_advice(transcript, cases[:seen])
        from conformance.suite.answering import reply  # It loads numpy.

        return Transcript({c.id: reply(self.suite, c.op, c.input) for c in cases})
