"""`conformance fuzz`, from a port's random inputs to its result."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from conformance.checking.covering import require_covered
from conformance.checking.earliest import earliest
from conformance.checking.ignoring import require_used
from conformance.checking.known.new_inputs import lost_operations
from conformance.errors import ConformanceError
from conformance.fixtures.case import Case
from conformance.fixtures.selection import Selection, with_fields
from conformance.fuzzing.against import reference_of
from conformance.fuzzing.asking import LOST, AskedCase, Asker
from conformance.fuzzing.evidence import explanation_of, likely_causes
from conformance.fuzzing.findings import Findings, shown
from conformance.fuzzing.grouping import failure_groups
from conformance.fuzzing.operations import chosen_operations
from conformance.fuzzing.reference import DeclaredInputs
from conformance.fuzzing.sampling import Budget, Sampler
from conformance.fuzzing.saving import run_all
from conformance.fuzzing.shrinker import shrink_all
from conformance.ports.port import Port
from conformance.result import CaseResult, PortResult, RandomInputs, Result, Status

SHRINKING_SECONDS = 60.0
FIELD_SAMPLES = 40
"""So many outputs of each operation show whether a `--field` exists, before the port is asked."""
_WEAKEST_FIRST = (Status.KNOWN_FAILURE, Status.WITHIN_TOLERANCE, Status.ACCEPTED, Status.AGREE)


def fuzz(
    ports: Sequence[Port],
    selection: Selection,
    seed: int,
    seconds: float,
    inputs: float,
    explain: bool,
    save: Path | None,
    original: Port | None = None,
) -> Result:
    """With an `original`, that port is the reference in place of the suite."""

    def run(port: Port) -> Findings:
        return fuzz_port(port, selection, seed, Budget(seconds, inputs), explain, original)

    return run_all(ports, run, save, original)


def fuzz_port(
    port: Port,
    selection: Selection,
    seed: int,
    budget: Budget,
    explain: bool,
    original: Port | None = None,
) -> Findings:
    require_covered(port)
    ops, left_out = chosen_operations(port, selection, original)
    reference = reference_of(port, original, ops)
    asker = Asker(port, selection.fields, reference)
    if asker.fields and reference.answers_at_once:
        samples = (each.random(seed, n) for each in ops.values() for n in range(FIELD_SAMPLES))
        with_fields([case for case in samples if case], asker.fields)
    sampler = Sampler(asker, seed, budget)
    sampler.run()
    require_covered(port)  # An input may have shown that a function can't be served.
    if not sampler.asked and not sampler.faults:
        raise ConformanceError(" ".join(["Nothing was checked.", *_not_checked(sampler)]))
    cases, answers = [each.case for each in sampler.asked], [each.answer for each in sampler.asked]
    require_used(port, selection, cases, answers)
    failing, found = _failures(asker, sampler.asked, explain)
    notes = [*left_out, *_not_checked(sampler), *sampler.advice]
    if port.known and port.known.exists() and failing.cases:
        unused = "is not used with --field" if asker.fields else "does not excuse these inputs"
        notes.append(f"{port.known} {unused}.")
    inputs = _random_inputs(sampler)
    suite = reference.suite_of(*(each.case.op for each in failing.cases))
    result = replace(
        failing,
        cases=(*failing.cases, *_passing(sampler, inputs)),
        earliest=earliest(suite, failing.cases, failing.explanation),
        accepted=port.accepted,
        faults=(*sampler.faults, *lost_operations(port, sampler.unsupported)),
        notes=tuple(notes),
        log=next(iter(sampler.faults.values()), ""),
        random_inputs=inputs,
    )
    if result.ok:  # A field may be only in operations that the port lacks.
        with_fields(cases, asker.fields)
    return Findings(result, found)


def _failures(asker: Asker, asked: Sequence[AskedCase], explain: bool) -> Findings:
    name = asker.port.name
    if len(asked) > 1 and all(each.result.status in LOST for each in asked):
        # A port that answers nothing fails on any input, and has no smallest.
        return Findings(PortResult(name, tuple(each.result for each in asked)))
    names = likely_causes(asker, asked) if explain else []
    groups = failure_groups(asked, names, asker.named)
    shrinkers = shrink_all(asker, groups, time.monotonic() + SHRINKING_SECONDS)
    results, cases = shown(shrinkers)
    found = explanation_of(asker, asked, shrinkers, names) if explain else None
    return Findings(PortResult(name, results, found), cases)


def _random_inputs(sampler: Sampler) -> RandomInputs:
    checked = {op: own for op, own in sampler.counts.items() if own and sampler.supports(op)}
    inputs = sampler.asker.reference.inputs
    return RandomInputs(
        sampler.seed,
        sampler.reached,
        tried={op: own.total() for op, own in checked.items()},
        failed={
            op: sum(own[each] for each in own if not each.passes) for op, own in checked.items()
        },
        large=tuple(op for op in checked if op in sampler.large),
        may_be_large=any(isinstance(inputs[op], DeclaredInputs) for op in checked),
    )


def _passing(sampler: Sampler, inputs: RandomInputs) -> Iterator[CaseResult]:
    """One case stands for all the inputs of an operation: there may be millions."""
    for op, count in inputs.tried.items():
        if not inputs.failed[op]:
            status = next(status for status in _WEAKEST_FIRST if status in sampler.counts[op])
            yield CaseResult(Case(f"{op}/random", op, {}), status, note=f"Inputs: {count:,}.")


def _not_checked(sampler: Sampler) -> Iterator[str]:
    yield from sampler.asker.reference.notes()
    if unserved := sampler.asker.port.suite.unserved():
        yield f"Left out, as not served: {', '.join(unserved)}. `conformance show` says why."
    if sampler.unsound:
        yield f"Inputs left out, as rounding decides their answers: {sampler.unsound:,}."
    if unsupported := sampler.unsupported:
        yield f"Left out, as the port calls them unsupported: {', '.join(unsupported)}."
    if unasked := [op for op, counts in sampler.counts.items() if not counts]:
        why = "no output has the --field" if sampler.asker.fields else "no input was compared"
        yield f"Left out, as {why}: {', '.join(unasked)}."
    elif sampler.asker.fields:
        yield "Compared only what --field names."
