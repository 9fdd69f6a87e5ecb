"""The small cases of a profile, seen as tests that the deviations must fail."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from reference.arithmetic.arrays import Input, Json
from reference.cases import examples
from reference.deviations import catalogue, rules_of
from reference.deviations.deviation import Deviation
from reference.operation import PROFILES, Operation
from reference.operations import built_on, operations
from reference.refusal import Refusal
from reference.rules import AnyStep, Rules

SMALL = 4000
"""The longest JSON text of a small case's input."""


@dataclass(frozen=True)
class _Tracing(Rules):
    taken: set[AnyStep] = field(default_factory=set)

    def take(self, step: AnyStep, args: tuple[Any, ...]) -> Any:
        self.taken.add(step)
        return super().take(step, args)


def spelt(answer: Json | Refusal) -> str:
    """Equal for answers that the runner would find equal."""
    if isinstance(answer, Refusal):
        return "refused"
    return json.dumps(json.loads(json.dumps(answer), parse_float=lambda text: float(text) + 0.0))


def outcome(operation: Operation, fields: Input, habits: Iterable[Deviation]) -> str:
    return spelt(operation.answer(rules_of(habits), fields))


def showing(deviation: Deviation) -> tuple[Deviation, ...]:
    """The deviation, after the one that it needs in order to show."""
    needed = () if deviation.shows_with is None else (catalogue()[deviation.shows_with],)
    return (*needed, deviation)


@cache
def small_inputs() -> dict[str, list[Input]]:
    """By operation, from the operation's own profile."""
    inputs: dict[str, list[Input]] = {name: [] for name in operations()}
    for profile in PROFILES:
        for op, example in examples(profile):
            own = operations()[op].profile == profile
            if own and not example.part and len(json.dumps(example.input)) <= SMALL:
                inputs[op].append(example.input)
    return inputs


@cache
def _steps_taken(op: str, habits: tuple[Deviation, ...]) -> set[AnyStep]:
    rules = _Tracing(rules_of(habits).replaced)
    for fields in small_inputs()[op]:
        operations()[op].answer(rules, fields)
    return rules.taken


def touches(deviation: Deviation, op: str) -> bool:
    habits = showing(deviation)
    return all(each.replaces.keys() & _steps_taken(op, habits[:i]) for i, each in enumerate(habits))


@cache
def earliest(deviation: Deviation) -> tuple[str, ...]:
    """The operations that the deviation touches, other than through an operation that they use."""
    touched: list[str] = []
    for profile in PROFILES:
        for op, operation in operations().items():
            fresh = operation.profile == profile and built_on(op).isdisjoint(touched)
            if fresh and touches(deviation, op):
                touched.append(op)
        if touched:
            break
    return tuple(touched)


def of_profile(profile: str) -> list[Deviation]:
    """The deviations that this profile is the first to show."""
    return [
        deviation
        for deviation in catalogue().values()
        if any(operations()[op].profile == profile for op in earliest(deviation))
    ]


@cache
def outcomes(op: str, habits: tuple[Deviation, ...]) -> tuple[str, ...]:
    """The answers to the operation's small cases."""
    return tuple(outcome(operations()[op], fields, habits) for fields in small_inputs()[op])
