"""The reference under other rules, checked and explained as a port is."""

import json
import time
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from benchmarks.planting.faults import planted
from conformance import bridge
from conformance.answer import Output, Refusal
from conformance.case import Case
from conformance.explain import explain
from conformance.fixtures import Selection, select
from conformance.result import Explanation
from conformance.witness import differences, expected_answer
from reference import mutation
from reference.deviations import compatible, named, rules_for
from reference.draw import Draw
from reference.rules import SPECIFICATION, Rules

FRESH_INPUTS = 20
"""For each operation."""


class Checked(NamedTuple):
    """`explanation` is None if the port passed."""

    explanation: Explanation | None
    seconds: float

    @property
    def confirmed_sets(self) -> list[Sequence[str]]:
        if self.explanation is None or not self.explanation.confirmed:
            return []
        first = [cause.deviation.name for cause in self.explanation.causes]
        return [first, *self.explanation.alternatives]


@cache
def core_cases() -> tuple[Case, ...]:
    return tuple(select(Selection(), ("core",)).cases)


def answer(rules: Rules, case: Case) -> Output | Refusal:
    given = bridge.as_answer(bridge.operations()[case.op].answer(rules, case.input))
    return Output(json.loads(json.dumps(given.value))) if isinstance(given, Output) else given


def check_habits(names: Iterable[str], cases: Iterable[Case]) -> Checked:
    rules = rules_for(names)
    return _check([(case, answer(rules, case)) for case in cases])


def check_fault(name: str, cases: Iterable[Case]) -> Checked:
    with planted(name):
        answered = [(case, answer(SPECIFICATION, case)) for case in cases]
    return _check(answered)


def differs(case: Case, given: Output | Refusal) -> bool:
    return bool(differences(expected_answer(case), given, ()))


def _check(answered: list[tuple[Case, Output | Refusal]]) -> Checked:
    if not any(differs(case, given) for case, given in answered):
        return Checked(None, 0.0)
    start = time.perf_counter()
    return Checked(explain(answered), time.perf_counter() - start)


def random_set(seed: int) -> list[str]:
    """One to four compatible deviations of `core`, at least one of which shows by itself."""
    draw = Draw.seeded(seed)
    size = draw.integer(1, 4)
    while True:
        chosen = draw.shuffled(mutation.of_profile("core"))[:size]
        shows = any(each.shows_with is None for each in chosen)
        if shows and all(compatible(a, b) for a, b in combinations(chosen, 2)):
            return [each.name for each in chosen]


def within(names: Iterable[str], true_set: Iterable[str]) -> bool:
    """`kahan-sum@mean` is within `kahan-sum`."""
    replaced = rules_for(true_set).replaced.items()
    return all(named(name).replaces.items() <= replaced for name in names)


def predicts(names: Sequence[str], true_set: Sequence[str], seed: int) -> bool:
    """Whether the two sets answer alike on random inputs that no case holds."""
    found, true = rules_for(names), rules_for(true_set)
    if found == true:
        return True
    draw = Draw.seeded(10**9 + seed)
    core = [operation for operation in bridge.operations().values() if operation.profile == "core"]
    inputs = ((each, each.generate(draw)) for each in core for _ in range(FRESH_INPUTS))
    return all(
        mutation.spelt(each.answer(found, fields)) == mutation.spelt(each.answer(true, fields))
        for each, fields in inputs
    )
