"""Ports with planted deviations or faults, checked and explained in this process."""

import json
import time
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from conformance.causes.explain import explain
from conformance.causes.explanation import Explanation
from conformance.fixtures import Selection, mutation, select
from conformance.fixtures.case import Case
from conformance.ports.answer import Answer, Output, Refusal, Transcript
from conformance.suite import answering
from conformance.suite.draw import Draw
from reference import SUITE

FRESH_INPUTS = 20
"""For each operation."""


Answering: TypeAlias = Callable[[Case], Answer]
"""A port, without a process of its own."""


class Checked(NamedTuple):
    """`explanation` is None if the port passed."""

    explanation: Explanation | None
    seconds: float

    @property
    def confirmed(self) -> list[str]:
        causes = self.explanation.causes if self.explanation else ()
        return [cause.deviation.name for cause in causes if cause.confirmed]


@cache
def core_cases() -> tuple[Case, ...]:
    return tuple(select(Selection(), ("core",)).cases)


def deviating(names: Sequence[str]) -> Answering:
    rules = SUITE.rules(names)

    def answer(case: Case) -> Answer:
        given = answering.answer(SUITE.operations[case.op], case.input, rules)
        return Output(json.loads(json.dumps(given.value))) if isinstance(given, Output) else given

    return answer


def differs(case: Case, given: Answer) -> bool:
    return not (isinstance(given, Output | Refusal) and answering.same_answer(case.answer, given))


def check(port: Answering, cases: Iterable[Case], *, live: bool = False) -> Checked:
    def ask(more: Sequence[Case]) -> Transcript:
        return Transcript({case.id: port(case) for case in more})

    answered = [(case, port(case)) for case in cases]
    if not any(differs(case, given) for case, given in answered):
        return Checked(None, 0.0)
    start = time.process_time()
    found = explain(SUITE, answered, foreign=False, ask_again=ask if live else None)
    return Checked(found, time.process_time() - start)


def selections(port: Answering, seed: int) -> dict[str, list[Case]]:
    """All of core, `evaluate/*`, the first operation in which the port differs, and one case."""
    cases = core_cases()
    failing = [case for case in cases if differs(case, port(case))]
    first = min((case.op for case in failing), key=list(SUITE.operations).index, default="")
    return {
        "core": list(cases),
        "evaluate": [case for case in cases if case.op == "evaluate"],
        "one operation": [case for case in cases if case.op == first],
        "one case": Draw.seeded(seed).shuffled(failing)[:1],
    }


def random_set(seed: int) -> list[str]:
    """One to four compatible deviations of `core`, at least one of which shows by itself."""
    draw = Draw.seeded(seed)
    size = draw.integer(1, 4)
    while True:
        chosen = draw.shuffled(mutation.of_profile(SUITE, "core"))[:size]
        shows = any(each.shows_with is None for each in chosen)
        if shows and all(a.goes_with(b) for a, b in combinations(chosen, 2)):
            return [each.name for each in chosen]


def within(names: Sequence[str], true_set: Sequence[str]) -> bool:
    """`kahan-sum@mean` is within `kahan-sum`."""
    replaced = SUITE.rules(true_set).replaced.items()
    return all(SUITE.deviation(name).replaces.items() <= replaced for name in names)


def predicts(names: Sequence[str], true_set: Sequence[str], seed: int) -> bool:
    """Whether the two sets answer alike on random inputs that no case holds."""
    found, true = SUITE.rules(names), SUITE.rules(true_set)
    if found == true:
        return True
    draw = Draw.seeded(10**9 + seed)
    core = [operation for operation in SUITE.operations.values() if operation.profile == "core"]
    inputs = ((each, each.generate(draw)) for each in core for _ in range(FRESH_INPUTS))
    return all(
        mutation.spelt(answering.answer(each, fields, found))
        == mutation.spelt(answering.answer(each, fields, true))
        for each, fields in inputs
    )
