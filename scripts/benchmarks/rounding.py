"""What `any-rounding` lets pass and what it catches, and what finding the bounds costs."""

import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

import conformance
from benchmarks.planting.solvers import FAULTY, HONEST
from benchmarks.timing import CONFORMANCE, ROOT, Row, process
from conformance.checking.judging import judge_case
from conformance.comparison import Tolerance
from conformance.fixtures import Selection, mutation, select
from conformance.fixtures.case import Case
from conformance.fuzzing.inputs import random_case
from conformance.progress import progress
from conformance.reports.wording import tally
from conformance.rounding import bound_of
from conformance.suite import Deviation
from conformance.suite.answering import answer, replayed, same_answer
from conformance.suite.deviation import rules_of
from conformance.suite.steps import Rules
from conformance.values.bound import Bound
from reference import SUITE

CORE_TYPES = ("Haswell", "Prescott")
"""OpenBLAS's kernels with fused multiply-adds, and with SSE alone."""
OPS = ("solve", "linear", "evaluate")


def port(solver: str, core_type: str = CORE_TYPES[0]) -> list[str]:
    settings = f"PYTHONPATH={ROOT / 'scripts'}", f"OPENBLAS_CORETYPE={core_type}"
    return ["env", *settings, sys.executable, "-m", "benchmarks.planting.solvers", solver]


def checked(solver: str, core_type: str = CORE_TYPES[0]) -> conformance.Result:
    only = [f"{op}/*" for op in OPS]
    command = port(solver, core_type)
    return conformance.check(command, only=only, accept="any-rounding", explain=False)


def logic_deviations() -> list[Deviation]:
    """Those that fail an exact check, other than the copies for single lines of a plain module."""

    def shows(deviation: Deviation) -> bool:
        chain = mutation.showing(SUITE, deviation)
        return any(
            mutation.outcomes(SUITE, op, chain) != mutation.outcomes(SUITE, op, chain[:-1])
            for op in mutation.earliest(SUITE, deviation)
        )

    named = (each for each in SUITE.deviations.values() if "@" not in each.name)
    return [each for each in named if each.kind == "logic" and shows(each)]


def is_caught(deviation: Deviation) -> bool:
    """Whether a port with it fails a fixture under `any-rounding`."""
    *needed, _ = chain = mutation.showing(SUITE, deviation)
    accepted = tuple(each.name for each in needed)
    first = mutation.earliest(SUITE, deviation)
    for case in sorted(_asked().values(), key=lambda each: each.op not in first):
        expected = case.expecting(replayed(SUITE, case, accepted)) if needed else case
        given = answer(SUITE.operations[case.op], case.input, rules_of(chain))
        if not same_answer(expected.answer, given):
            bound = _bound(case.id, accepted)
            if not judge_case(expected, given, Tolerance(), (), bound):
                return True
    return False


@cache
def _asked() -> dict[str, Case]:
    cases = sorted(select(Selection(), ("all",)).cases, key=lambda case: len(repr(case.input)))
    return {case.id: case for case in cases if not case.order_only}


@cache
def _bound(id: str, accepted: tuple[str, ...]) -> Bound:
    return bound_of(SUITE, _asked()[id], accepted)


def _on_fresh_inputs(op: str, count: int, ports: Mapping[str, Rules]) -> Row:
    operation = SUITE.operations[op]
    failed: Counter[str] = Counter()
    bounded = left_out = 0
    with progress(count, op) as advance:
        for case in filter(None, (random_case(operation, 2027, n) for n in range(count))):
            advance(1)
            if (bound := bound_of(SUITE, case)).doubt:
                left_out += 1
            elif case.refuses is None:
                bounded += 1
                for name, rules in ports.items():
                    given = answer(operation, case.input, rules)
                    failed[name] += not judge_case(case, given, Tolerance(), (), bound)
    what = f"Failures in {bounded:,} random `{op}` inputs; {left_out:,} more have no bound"
    return Row(what, ", ".join(f"{name} {failed[name]:,}" for name in ports))


def _cost(scratch: Path, what: str, command: list[str], repeat: int) -> Row:
    results = scratch / "results.jsonl"
    requests = subprocess.run([CONFORMANCE, "export"], capture_output=True, check=True).stdout
    said = subprocess.run(command, input=requests, capture_output=True, check=True)
    results.write_bytes(said.stdout)
    check = CONFORMANCE, "check", results, "--no-explain"
    bounded = process(*check, "--accept", "any-rounding", repeat=repeat)
    return Row(what, bounded, f"without the bound {process(*check, status=1, repeat=repeat)}")


def measure(scratch: Path, quick: bool) -> Iterator[Row]:
    ports = [("exact", CORE_TYPES[0]), *(("lapack", each) for each in CORE_TYPES)]
    for solver, core_type in (
        ports[:1] if quick else [*ports, *((n, CORE_TYPES[0]) for n in FAULTY)]
    ):
        [result] = checked(solver, core_type).ports
        kernels = f", {core_type} kernels" * (solver == "lapack")
        yield Row(f"Fixtures of {', '.join(OPS)}: {solver}{kernels}", tally(result.cases))
    logic = logic_deviations()[: 3 if quick else None]
    missed = [each.name for each in logic if not is_caught(each)]
    yield Row(f"{len(logic)} logic deviations", f"{len(missed)} pass {' '.join(missed)}".strip())
    for op, count in zip(OPS, (5, 5, 2) if quick else (4000, 4000, 300), strict=True):
        yield _on_fresh_inputs(op, count, HONEST | FAULTY)
    yield _cost(
        scratch, "A check of `core` for LAPACK's answers", port("lapack"), 1 if quick else 5
    )
