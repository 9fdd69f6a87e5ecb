"""`conformance trace`: one case's intermediate values, and what a port makes of the same case."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from conformance.checking.judging import judge_case
from conformance.comparison import Tolerance
from conformance.errors import ConformanceError, suggestion
from conformance.fixtures import files_of
from conformance.fixtures.case import Case
from conformance.fixtures.folder import named_case
from conformance.fuzzing.asking import Asker
from conformance.fuzzing.grouping import FailureGroup
from conformance.fuzzing.reference import DeclaredInputs, Reference
from conformance.fuzzing.shrinker import shrink_all
from conformance.limits import MIB
from conformance.ports import live
from conformance.ports.answer import Answer, Output, Refusal
from conformance.ports.port import Port
from conformance.result import CaseResult, Status
from conformance.rounding import bound_of
from conformance.rounding.nearer import with_nearer
from conformance.suite import Suite
from conformance.suite.answering import describes, gives_stored_answer
from conformance.tracing.entry import Entry, Kind
from conformance.tracing.lineup import Lineup, line_up
from conformance.tracing.recorder import Recorder

SHRINKING_SECONDS = 30
LOG_BYTES = MIB
"""How much of the end of a port's log is read."""


@dataclass(frozen=True, slots=True)
class Said:
    """A port's part of a trace. `result` is exact. `is_rounding` says if the bound covers it."""

    name: str
    answer: Answer | None
    result: CaseResult
    is_rounding: bool
    log: str
    lineup: Lineup
    problems: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Trace:
    """`case` expects the replay under the `deviations`. A trace that is `cut` ends early."""

    case: Case
    deviations: tuple[str, ...]
    entries: Sequence[Entry]
    cut: bool
    said: Said | None = None

    @property
    def exit_status(self) -> int:
        return int(self.said is not None and (not self.said.result or bool(self.said.problems)))

    def within(self, step: str) -> list[Entry]:
        """The named entries of a step, a function or a variable."""
        named = [each for each in self.entries if each.kind is not Kind.OPERATION]
        if found := [each for each in named if step.replace("_", "-") in each.names]:
            return found
        names = sorted({name for each in named for name in each.names})
        names = [name for name in names if not name.startswith(("-", "self."))]
        advice = suggestion(step, names) or f" It has {', '.join(names) or 'no named values'}."
        raise ConformanceError(f'The trace of "{self.case.id}" has no step "{step}".{advice}')


def stored_case(suite: Suite, name: str, folder: Path | None) -> Case:
    case = named_case(files_of(suite, folder), name)
    if not gives_stored_answer(suite, case):
        why = (
            "does not give its stored answer" if describes(suite, case) else "can't take its input"
        )
        raise ConformanceError(f'"{name}" can\'t be traced: the reference {why}. Is --suite right?')
    return case


def shrunk(port: Port, case: Case) -> Case:
    """A small case that the port fails in the same way, or else the same case."""
    inputs = {case.op: DeclaredInputs(port.suite.operations[case.op])}
    asker = Asker(port, (), Reference(port.suite, inputs))
    [asked], _ = asker.ask([case])
    if asked.result.status is not Status.DIFFER:
        return case
    end = time.monotonic() + SHRINKING_SECONDS
    [shrinker] = shrink_all(asker, [FailureGroup([asked])], end)
    return shrinker.best.case


def trace(suite: Suite, case: Case, deviations: Sequence[str], port: Port | None = None) -> Trace:
    recorder = Recorder(suite.about([case.op], deviations).rules(deviations), case.input)
    case = case.expecting(recorder.answer(suite.operations[case.op], case.input))
    made = Trace(case, tuple(deviations), recorder.entries, recorder.full)
    return replace(made, said=_ask(port, made)) if port else made


def _ask(port: Port, made: Trace) -> Said:
    case = made.case
    port.prepare()
    transcript = live.ask(replace(port.program(), log_bytes=LOG_BYTES), [case], port.name)
    answer = transcript.answers.get(case.id)
    result = judge_case(case, answer, Tolerance()) if answer else CaseResult(case, Status.MISSING)
    is_rounding = False
    if result.status is Status.DIFFER and isinstance(answer, Output | Refusal):
        bound = bound_of(port.suite, case, made.deviations)
        beyond = judge_case(case, answer, Tolerance(), (), bound)
        is_rounding = bool(beyond)
        result = result if is_rounding else replace(beyond, bound=bound)
        result = with_nearer(port.suite, result, made.deviations)
    log = result.log or transcript.log
    lineup = line_up(made.entries, log)
    problems = (*transcript.faults, *(transcript.advice if answer is None else ()))
    return Said(port.name, answer, replace(result, log=""), is_rounding, log, lineup, problems)
