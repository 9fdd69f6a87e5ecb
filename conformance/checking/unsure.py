"""Notes a user's own cases whose expected values are mostly rounding error."""

import marshal
from collections.abc import Iterator, Sequence

from conformance.fixtures import Chosen
from conformance.fixtures.case import Case
from conformance.result import UnsureCase
from conformance.suite import Suite
from conformance.values import Absent, parse_path, pick
from conformance.values.bound import Unsure

MOST_CASES = 200
MOST_BYTES = 1_000_000
"""Of their inputs. Each case is replayed, which must not slow the check of a large folder."""

_SUSPICIOUS = 1e-6


def unsure_cases(suite: Suite, chosen: Chosen) -> tuple[UnsureCase, ...]:
    brought = {case.id for case in chosen.brought}
    own = [c for c in chosen.cases if c.id in brought and c.refuses is None and not c.order_only]
    if own and suite.fixtures:  # Its files name its operations, which are slow to load.
        ops = {path.name.partition(".")[0] for path in suite.fixtures.glob("*/*.yaml")}
        own = [case for case in own if case.op in ops or not ops]
    affordable = list(_affordable(own))
    return tuple(_unsure(suite, affordable)) if affordable else ()


def _affordable(cases: Sequence[Case]) -> Iterator[Case]:
    room = MOST_BYTES
    for case in cases[:MOST_CASES]:
        if (size := len(marshal.dumps(dict(case.input)))) <= room:
            room -= size
            yield case


def _unsure(suite: Suite, cases: Sequence[Case]) -> Iterator[UnsureCase]:
    from conformance.rounding import bound_of, exact_answer, likely_errors  # They load numpy.
    from conformance.suite.answering import gives_stored_answer

    for case in cases:
        if not gives_stored_answer(suite, case):
            continue
        rough = likely_errors(suite, case.op, case.input, reruns=2)
        if rough is not None and all(error < _SUSPICIOUS * abs(value) for value, error in rough):
            continue
        doubt = bound_of(suite, case).doubt
        if doubt and doubt.reason is Unsure.DIGITS:
            path = parse_path(doubt.path) if doubt.path else ()
            exact = pick(exact_answer(suite, case), path)
            is_known = exact is not Absent.ABSENT and abs(exact) < 1e308
            expected = pick(case.expected, path)
            yield UnsureCase(case.id, doubt.path, expected, float(exact) if is_known else None)
