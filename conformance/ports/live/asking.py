"""Building a live port, and asking it for its answers."""

import shlex
from collections.abc import Sequence
from functools import partial

from conformance.errors import ConformanceError
from conformance.fixtures.case import Case
from conformance.ports.answer import Transcript
from conformance.ports.live.history import History
from conformance.ports.live.isolation import Isolation
from conformance.ports.live.launch import Launcher
from conformance.ports.live.output import PortOutput
from conformance.ports.live.pipes import exchange, exit_in_words
from conformance.ports.live.program import Program
from conformance.ports.live.threads import cleaned_up, side_by_side
from conformance.progress import progress

BUILD_TIMEOUT = 1800.0
"""Seconds for a whole build, unless the port's own timeout is longer."""


def build(program: Program) -> None:
    """Raises ConformanceError, with the end of the log, unless the command succeeds."""
    timeout = max(BUILD_TIMEOUT, program.timeout)
    output = PortOutput(frozenset(), lambda _: None, (timeout, timeout))
    [status] = side_by_side([partial(exchange, program, (), output)])
    if status != 0:
        stopped = f"was stopped after {timeout:g} s. A longer --timeout gives it more time"
        ending = stopped if status is None else exit_in_words(status)
        message = f"The build ({shlex.join(program.command)}) {ending}.\n{output.finish().log}"
        raise ConformanceError(message.rstrip())


def ask(program: Program, cases: Sequence[Case], label: str = "") -> Transcript:
    """What the port says to each case. Raises ConformanceError if it won't start."""
    [transcript] = side_by_side([partial(_ask, program, cases, label)])
    return transcript


def _ask(program: Program, cases: Sequence[Case], label: str) -> Transcript:
    selected = frozenset(case.id for case in cases)
    counted: set[str] = set()

    def count(id_: str) -> None:
        if id_ not in counted:
            counted.add(id_)
            advance()

    def ask_share(share: Sequence[Case]) -> Transcript:
        history = History(share, selected, program.timeout, count)
        return Isolation(Launcher(program, count), history).ask()

    # Dealt out like cards, since the slow cases tend to stand together.
    shares = [cases[job :: program.jobs] for job in range(min(program.jobs, len(cases)))]
    with cleaned_up(), progress(len(selected), label or "Checking") as advance:
        parts = side_by_side([partial(ask_share, share) for share in shares])
    return Transcript(
        answers={id_: answer for part in parts for id_, answer in part.answers.items()},
        lines=parts[0].lines if len(parts) == 1 else {},
        log=max(parts, key=lambda part: (bool(part.faults), len(part.log))).log if parts else "",
        faults=tuple(dict.fromkeys(fault for part in parts for fault in part.faults)),
        advice=tuple(dict.fromkeys(advice for part in parts for advice in part.advice)),
    )
