"""Asking a live port for its answers."""

from collections.abc import Sequence
from functools import partial

from conformance.answer import Transcript
from conformance.case import Case
from conformance.live.interrupts import awaited, side_by_side
from conformance.live.launch import Launch
from conformance.progress import progress


def ask(launch: Launch, cases: Sequence[Case], label: str = "") -> Transcript:
    """What the port says to each case. Raises ConformanceError if it won't start."""
    [transcript] = side_by_side([partial(_ask, launch, cases, label)])
    return transcript


def _ask(launch: Launch, cases: Sequence[Case], label: str) -> Transcript:
    from conformance.live.isolation import Isolation
    from conformance.live.ledger import Ledger
    from conformance.live.port import Port

    selected = frozenset(case.id for case in cases)
    counted: set[str] = set()

    def settled(id_: str) -> None:
        if id_ not in counted:
            counted.add(id_)
            advance()

    def settle(share: Sequence[Case]) -> Transcript:
        ledger = Ledger(share, selected, launch.timeout, settled)
        return Isolation(Port(launch, settled), ledger).settle()

    # Dealt out like cards, since the slow cases tend to stand together.
    shares = [cases[job :: launch.jobs] for job in range(min(launch.jobs, len(cases)))]
    with awaited(), progress(len(selected), label or "Checking") as advance:
        parts = side_by_side([partial(settle, share) for share in shares])
    return Transcript(
        answers={id_: answer for part in parts for id_, answer in part.answers.items()},
        lines=parts[0].lines if len(parts) == 1 else {},
        log=max(parts, key=lambda part: (bool(part.faults), len(part.log))).log if parts else "",
        faults=tuple(dict.fromkeys(fault for part in parts for fault in part.faults)),
        advice=tuple(dict.fromkeys(advice for part in parts for advice in part.advice)),
    )
