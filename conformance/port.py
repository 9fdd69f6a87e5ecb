"""A port: where its answers come from, and what it is held to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from conformance.answer import Transcript
from conformance.case import Case
from conformance.comparison import Tolerance

if TYPE_CHECKING:
    from conformance.live import Launch

STANDARD_INPUT = Path("-")


@dataclass(frozen=True, slots=True)
class Port:
    """It has a `command`, or `results`, or else it is the reference.

    `known` is its file of known failures, which need not exist. `config` is the file naming it.
    `options` are the words of a command line that choose it and change its settings.
    """

    name: str
    command: tuple[str, ...] = ()
    results: Path | None = None
    build: tuple[str, ...] = ()
    cwd: Path | None = None
    env: Mapping[str, str] = field(default_factory=dict)
    timeout: float | None = None
    batch_size: int | None = None
    jobs: int = 1
    fixtures: Path | None = None
    profiles: tuple[str, ...] = ()
    accept: tuple[str, ...] = ()
    tolerance: Tolerance = field(default_factory=Tolerance)
    known: Path | None = None
    config: Path | None = None
    options: tuple[str, ...] = ()

    def launch(self) -> "Launch":
        from conformance.live import DEFAULT_TIMEOUT, Launch

        timeout = DEFAULT_TIMEOUT if self.timeout is None else self.timeout
        return Launch(self.command, self.cwd, self.env, timeout, self.batch_size, self.jobs)

    def prepare(self) -> None:
        """Runs the build command, if there is one."""
        if self.build:
            from conformance import live

            live.build(replace(self, command=self.build).launch())

    def ask(self, cases: Sequence[Case]) -> Transcript:
        if self.command:
            from conformance import live

            return live.ask(self.launch(), cases, self.name)
        if self.results:
            from conformance.answers import read_results

            return read_results(None if self.results == STANDARD_INPUT else self.results)
        from conformance import bridge

        return Transcript({case.id: bridge.answer(case) for case in cases})
