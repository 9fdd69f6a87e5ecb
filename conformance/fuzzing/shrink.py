"""`conformance shrink`: a failing fixture, cut down and explained."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from conformance.causes.explanation import Explanation
from conformance.checking.ignoring import require_used
from conformance.errors import ConformanceError, OutOfTimeError
from conformance.fixtures import files_of
from conformance.fixtures.case import Case
from conformance.fixtures.folder import named_case
from conformance.fixtures.ownership import contradicted, foreign_operations
from conformance.fixtures.selection import Selection, with_fields
from conformance.fuzzing.against import reference_of
from conformance.fuzzing.asking import Asker
from conformance.fuzzing.evidence import explanation_of, likely_causes
from conformance.fuzzing.findings import Findings, shown
from conformance.fuzzing.grouping import FailureGroup
from conformance.fuzzing.operations import AGAINST, fixtures_of, inputs_of
from conformance.fuzzing.reference import Inputs
from conformance.fuzzing.saving import run_all
from conformance.fuzzing.shrinker import Shrinker, shrink_all
from conformance.ports.live import side_by_side
from conformance.ports.port import Port
from conformance.result import PortResult, Result, Status
from conformance.suite import Suite
from conformance.suite.answering import same_answer

EXPLAINING_SHARE = 0.25
"""Of the time, what shrinking leaves at least."""


def stored_case(
    suite: Suite, name: str, folder: Path | None, original: Port | None
) -> tuple[Case, Inputs]:
    """With no `original`, the suite must give its answer, and a user's others of its operation."""
    stored = files_of(suite, folder)
    case = named_case(stored, name)
    stored = tuple(replace(f, cases=tuple(c for c in f.cases if c.op == case.op)) for f in stored)
    brought = [each for file in stored if not file.generated for each in file.cases]
    wrong = contradicted(suite, [case, *brought])
    if wrong and not original:
        whose = "its stored answer" if wrong[case.op] == name else f'that of "{wrong[case.op]}"'
        raise ConformanceError(
            f'"{name}" can\'t be shrunk: the reference does not give {whose}, '
            f"so it can't say what a smaller input of this {case.op} should give. {AGAINST}"
        )
    is_foreign = original and (wrong or foreign_operations(suite, stored))
    recorded = [each for file in stored for each in file.cases] if is_foreign else []
    return case, inputs_of(suite, case.op, recorded)


def shrink(
    ports: Sequence[Port],
    name: str,
    selection: Selection,
    seconds: float,
    explain: bool,
    save: Path | None,
    original: Port | None = None,
) -> Result:
    """Of the selection, only the fixtures and the fields count."""

    def run(port: Port) -> Findings:
        return shrink_port(port, name, selection, seconds, explain, original)

    return run_all(ports, run, save, original)


def shrink_port(
    port: Port,
    name: str,
    selection: Selection,
    seconds: float,
    explain: bool,
    original: Port | None = None,
) -> Findings:
    start = time.monotonic()
    case, inputs = stored_case(port.suite, name, fixtures_of(port, selection, original), original)
    reading = time.monotonic() - start
    reference = reference_of(port, original, {case.op: inputs})
    asker = Asker(port, selection.fields, reference)
    end = time.monotonic() + seconds - reading  # The build doesn't count.
    with_fields([case], asker.fields)
    compared, transcript = asker.ask([case])
    # One input may agree by luck with a reference that varies. A failure is tested when shrunk.
    if not any(each.failed or reference.steady([each.case]) for each in compared):
        raise ConformanceError(" ".join([f'"{name}" was not compared.', *reference.notes()]))
    [asked] = compared
    require_used(port, selection, [case], [asked.answer])
    stale = "The reference no longer gives the stored answer. `conformance record` renews it."
    notes = (stale,) * (not same_answer(case.answer, asked.case.answer))
    result = PortResult(port.name, (asked.result,), accepted=port.accepted)
    if not asked.failed or asked.result.status is Status.UNSUPPORTED:
        notes = ("There is nothing to shrink.", *notes, *reference.notes(), *transcript.advice)
        return Findings(replace(result, faults=transcript.faults, notes=notes, log=transcript.log))
    explain &= asked.answered
    deadline = end - EXPLAINING_SHARE * seconds * explain
    [shrinker] = shrink_all(asker, [FailureGroup([asked])], deadline, proof_by=end)
    results, found = shown([shrinker])
    result = replace(result, cases=results)
    try:
        if explain:
            [explanation] = side_by_side([partial(_explanation, asker, shrinker)], end)
            result = replace(result, explanation=explanation)
    except OutOfTimeError:
        notes += ("There was no time to find a cause. Raise --seconds.",)
    return Findings(replace(result, notes=(*notes, *reference.notes())), found)


def _explanation(asker: Asker, shrinker: Shrinker) -> Explanation | None:
    asked = [shrinker.best, *shrinker.tried]
    return explanation_of(asker, asked, [shrinker], likely_causes(asker, asked))
