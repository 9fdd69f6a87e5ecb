"""The cases that a user has written beside a module."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from conformance.errors import ConformanceError, suggestion
from conformance.fixtures import reader
from conformance.fixtures.case import Case
from conformance.modules.cases.supply import LINES, Supply
from conformance.modules.cases.vetting import Vetted
from conformance.suite.answering import same_answer
from conformance.suite.validation import problem


def own_cases(
    path: Path, supplies: Mapping[str, Supply], unserved: Mapping[str, str]
) -> Iterator[tuple[Case, Vetted]]:
    """One that the module doesn't answer is refused, since no port would be asked it."""
    for case in reader.read(path, answered=False).cases if path.exists() else ():
        if case.op in supplies:
            fault = _fault(case, supplies[case.op])
        else:
            why = unserved.get(case.op, "the module has no such function")
            fault = f"{case.op} is not served: {why}.{suggestion(case.op, supplies)}"
        if fault:
            raise ConformanceError(f'{path}, "{case.id}": {fault}')
        yield case, supplies[case.op].vet(case.input, LINES[-1])


def _fault(case: Case, supply: Supply) -> str:
    if wrong := problem(supply.inputs.schema, case.input):
        return f"{wrong}. Fit it to the hints."
    vetted = supply.vet(case.input, LINES[-1])
    if vetted.answer is None:
        return f"{case.op} {vetted.trouble}. Correct the module, or take the case out."
    stated = case.expected is not None or case.refuses is not None
    if stated and not same_answer(case.answer, vetted.answer):
        return (
            "the module gives another answer than the case expects. "
            "Correct the module, or leave the answer out."
        )
    return ""
