"""`conformance fuzz` for one port, from the search to its result."""

import time
from collections.abc import Iterator, Sequence

from conformance.case import Case
from conformance.comparison import parse_path
from conformance.earliest import earliest
from conformance.errors import ConformanceError
from conformance.fixtures import Selection
from conformance.fuzzing.choice import chosen_operations
from conformance.fuzzing.evidence import cause_names, explanations
from conformance.fuzzing.findings import Findings, findings
from conformance.fuzzing.kinds import kinds
from conformance.fuzzing.runs import Outcome
from conformance.fuzzing.search import Budget, Search
from conformance.fuzzing.trial import LOST, Examiner, Trial
from conformance.port import Port
from conformance.reports.wording import counted
from conformance.result import CaseResult, PortResult, Status

SHRINKING_SECONDS = 60.0
_WEAKEST_FIRST = (Status.WITHIN_TOLERANCE, Status.ACCEPTED, Status.AGREE)


def fuzz(port: Port, selection: Selection, seed: int, budget: Budget, explain: bool) -> Outcome:
    ops, left_out = chosen_operations(selection, () if port.fixtures else port.profiles)
    examiner = Examiner(port, tuple(map(parse_path, selection.fields)))
    search = Search(examiner, ops, seed)
    search.run(budget)
    trials = search.trials
    if not trials and not search.faults:
        raise ConformanceError(" ".join(["Nothing was checked.", *_not_checked(search)]))
    found = _findings(examiner, trials, explain)
    notes = [*_summary(search), *left_out, *_not_checked(search), *search.advice]
    if port.known and found.results:
        notes.append("Known failures are those of fixtures, and excuse no random input.")
    result = PortResult(
        port.name,
        (*found.results, *_passing(search)),
        found.explanation,
        earliest(found.results),
        port.accept,
        faults=tuple(search.faults),
        notes=tuple(notes),
        log=next(iter(search.faults.values()), ""),
    )
    return Outcome(result, found.cases)


def _findings(examiner: Examiner, trials: Sequence[Trial], explain: bool) -> Findings:
    if len(trials) > 1 and all(trial.result.status in LOST for trial in trials):
        # A port that answers nothing fails on any input, and has no smallest.
        return Findings(tuple(trial.result for trial in trials))
    found = [*explanations(examiner, trials)] if explain else [None]
    # A cause that the fixtures then refute still tells its failures from the others.
    names = cause_names(found[-1]) or cause_names(found[0])
    sorted_out = kinds(trials, names, examiner.port.accept)
    return findings(examiner, sorted_out, trials, found[-1], time.monotonic() + SHRINKING_SECONDS)


def _failed(search: Search, op: str) -> int:
    return sum(count for status, count in search.counts[op].items() if not status.passes)


def _passing(search: Search) -> Iterator[CaseResult]:
    """One case stands for all the inputs of an operation: there may be millions."""
    for op, counts in search.counts.items():
        if counts and not _failed(search, op):
            status = next(status for status in _WEAKEST_FIRST if status in counts)
            note = f"{counted(counts.total(), 'random input')}."
            yield CaseResult(Case(f"{op}/random", op, {}), status, note=note)


def _summary(search: Search) -> Iterator[str]:
    checked = [op for op, counts in search.counts.items() if counts and search.supports(op)]
    inputs = counted(sum(search.counts[op].total() for op in checked), "random input")
    yield (
        f"Tried {inputs} of {counted(len(checked), 'operation')}. "
        f"To repeat: --seed {search.seed} --inputs {search.reached}"
    )
    if failing := [f"{op} ({_failed(search, op):,})" for op in checked if _failed(search, op)]:
        yield f"Inputs that failed: {', '.join(failing)}."


def _not_checked(search: Search) -> Iterator[str]:
    if unsupported := [op for op in search.counts if not search.supports(op)]:
        yield f"Left out, as the port calls them unsupported: {', '.join(unsupported)}."
    if unasked := [op for op, counts in search.counts.items() if not counts]:
        why = "no output has the --field" if search.examiner.fields else "no input was reached"
        yield f"Left out, as {why}: {', '.join(unasked)}."
    elif search.examiner.fields:
        yield "Compared only what --field names."
