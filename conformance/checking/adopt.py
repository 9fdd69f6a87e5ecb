"""Gates a port as it stands: finds its deviations, and writes its table and its known failures."""

import shlex
import time
from dataclasses import dataclass
from pathlib import Path

from conformance.causes.explanation import Explanation
from conformance.checking import ignoring, run
from conformance.checking.covering import to_cover
from conformance.checking.judging import judge_case
from conformance.checking.known import Gate, reader, writer
from conformance.checking.known.entries import Known
from conformance.checking.known.recording import record, with_bugs
from conformance.checking.settling import Answered, Named
from conformance.config import DEFAULT_FILE
from conformance.config import writer as configuration
from conformance.errors import ConformanceError
from conformance.files import writing
from conformance.fixtures import Selection
from conformance.fixtures.case import Case
from conformance.ports.answer import Answer, Output
from conformance.ports.port import Port
from conformance.result import PortResult


@dataclass(frozen=True, slots=True)
class Adoption:
    """A port's gate as it was written, and the `result` of checking the port against it.

    `changed` are the files that were not so already. `dropped` are deviations that the gate named
    and the port doesn't have. `explanation` is of the failures that no named deviation gives.
    `replaced` is the command or the results file that had the port's name, if it was another.
    """

    port: Port
    known: Known
    result: PortResult
    changed: tuple[Path, ...]
    dropped: tuple[str, ...]
    explanation: Explanation | None
    check_command: str
    replaced: str


def adopt(config: Path, name: str, settings: configuration.Settings) -> Adoption:
    """`settings` go into the port's table, with the deviations that it turns out to have."""
    writing.check_writable(config)
    config.parent.mkdir(parents=True, exist_ok=True)  # The port's paths start there.
    before = configuration.source_of(config, name)
    [plan] = run.plans([configuration.draft(config, name, settings)], Selection())
    gate = Gate.open(plan.port, plan.selection, plan.chosen, update=False)
    writing.check_writable(gate.path)
    answered = _steady_answers(plan)
    named, explanation = answered.settle(Named(plan.port.accept, gate.bugs))
    result, holder = answered.accepting(named.accepted)
    with writing.locked(gate.path):
        old = reader.read(gate.path, plan.chosen.ids)
        known = record(holder, result.cases, with_bugs(old, named.bugs), plan.chosen.others, True)
        changed = []
        if known != old and (known or old):
            writer.write(gate.path, known, plan.chosen.ids)
            changed.append(gate.path)
        accept = (*named.accepted, *plan.port.any_rounding)
        covers = to_cover(plan.port.suite, {case.op for case in plan.chosen.cases})
        if configuration.write(config, name, {**settings, "accept": accept, "covers": covers}):
            changed.append(config)
    kept = {*named.accepted, *known.bugs}
    dropped = tuple(each for each in (*plan.port.accept, *gate.bugs) if each not in kept)
    file = () if writing.same_file(config, DEFAULT_FILE) else ("--config", str(config))
    command = shlex.join(("conformance", "check", *file, "--port", name))
    held = gate.hold(result, holder, known)
    replaced = before * (before != configuration.source_of(config, name))
    return Adoption(
        holder.port, known, held, tuple(changed), dropped, explanation, command, replaced
    )


def _steady_answers(plan: run.Plan) -> Answered:
    """What the port says, provided that a gate can hold it to that."""
    port, cases = plan.port, plan.chosen.cases
    port.prepare()
    start = time.monotonic()
    first = port.ask(cases)
    seconds = time.monotonic() - start
    if not any(isinstance(first.answers.get(case.id), Output) for case in cases):
        raise ConformanceError(
            f"Nothing was written: {port.name} gave no output for any case, so there is nothing "
            f"to gate. `conformance check` shows what it answers.\n{first.log}".rstrip()
        )
    ignoring.require_used(port, plan.selection, cases, first.answers.values())
    second = port.ask(cases) if port.command else first
    if faults := (*first.faults, *second.faults):
        raise ConformanceError(f"Nothing was written, since no gate would pass this: {faults[0]}")
    moved = [
        case.id
        for case in cases
        if not _alike(port, case, first.answers.get(case.id), second.answers.get(case.id))
    ]
    if moved:
        more = f" and {len(moved) - 1} more" * (len(moved) > 1)
        raise ConformanceError(
            f"Nothing was written: {port.name} is not deterministic. Asked twice, it answered "
            f'"{moved[0]}"{more} in two ways. Look for an unseeded generator, the order of a '
            "hash map or a sum over threads."
        )
    return Answered(plan, first, seconds)


def _alike(port: Port, case: Case, one: Answer | None, other: Answer | None) -> bool:
    if isinstance(one, Output) and isinstance(other, Output):
        return case.refuses is not None or bool(
            judge_case(case.expecting(one), other, port.tolerance)
        )
    return type(one) is type(other)
