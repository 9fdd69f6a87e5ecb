"""`conformance shrink` for one port: a failing fixture, cut down and explained."""

import time
from dataclasses import replace
from pathlib import Path

from conformance import bridge
from conformance.answer import Output, Refusal
from conformance.case import Case
from conformance.comparison import parse_path
from conformance.errors import ConformanceError, suggestion
from conformance.fixtures import index
from conformance.fuzzing.evidence import explanation_of
from conformance.fuzzing.findings import findings
from conformance.fuzzing.kinds import Kind
from conformance.fuzzing.runs import Outcome
from conformance.fuzzing.search import Budget, Search
from conformance.fuzzing.trial import Examiner
from conformance.port import Port
from conformance.result import PortResult, Status
from conformance.witness import differences, expected_answer

EVIDENCE = Budget(seconds=20, inputs=40)
"""Random inputs of the case's operation and of those that it uses, for the explanation."""


def stored_case(name: str, folder: Path | None) -> Case:
    stored = index(folder)
    file = next((file for file in stored if name in file.ids), None)
    if file is None:
        advice = suggestion(name, (each for file in stored for each in file.ids))
        raise ConformanceError(
            f'There is no case "{name}".{advice or " `conformance check` names those that fail."}'
        )
    case = next(case for case in file.cases() if case.id == name)
    answer = bridge.answer(case) if bridge.knows(case) else None
    if not isinstance(answer, Output | Refusal) or differences(expected_answer(case), answer, ()):
        raise ConformanceError(
            f'"{name}" can\'t be shrunk: the reference does not give its stored answer, '
            "so it can't say what a smaller input should give."
        )
    return replace(case, refuses=answer.text) if isinstance(answer, Refusal) else case


def shrink(
    port: Port,
    name: str,
    folder: Path | None,
    fields: tuple[str, ...],
    seconds: float,
    explain: bool,
) -> Outcome:
    case = stored_case(name, folder or port.fixtures)
    examiner = Examiner(port, tuple(map(parse_path, fields)))
    if not examiner.compares(case):
        raise ConformanceError(f'"{name}" has no field {" or ".join(fields)} in its output.')
    deadline = time.monotonic() + seconds
    [trial], transcript = examiner.examine([case])
    result = PortResult(port.name, (trial.result,), accepted=port.accept)
    if not trial.failed or trial.result.status is Status.UNSUPPORTED:
        notes = ("There is nothing to shrink.", *transcript.advice)
        return Outcome(replace(result, faults=transcript.faults, notes=notes, log=transcript.log))
    trials, explanation = [trial], None
    if explain and trial.answered:
        ops = [op for op in bridge.operations() if op in {case.op, *bridge.built_on(case.op)}]
        search = Search(examiner, ops, seed=0)
        search.run(replace(EVIDENCE, seconds=min(EVIDENCE.seconds, seconds / 4)))
        trials += search.trials
        explanation = explanation_of(examiner, trials)
    found = findings(examiner, [Kind([trial])], trials, explanation, deadline)
    return Outcome(replace(result, cases=found.results, explanation=found.explanation), found.cases)
