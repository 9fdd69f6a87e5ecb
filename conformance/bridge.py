"""The runner's one way to the reference. It loads numpy, so import it only when it is needed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

import reference.refusal
from conformance.answer import Answer, Output, Refusal, Unsupported
from conformance.case import Case, FixtureFile, Json
from conformance.errors import ConformanceError
from conformance.result import Deviation
from reference import shrinking
from reference.deviations import DeviationError, catalogue, rules_for
from reference.operation import PROFILES, Example, Operation
from reference.operations import built_on, operations
from reference.replay.evidence import Evidence
from reference.replay.search import Replay
from reference.rules import SPECIFICATION, Rules

__all__ = [
    "PROFILES",
    "Evidence",
    "Operation",
    "Replay",
    "answer",
    "as_answer",
    "built_on",
    "deviations",
    "fixture_files",
    "knows",
    "operations",
    "random_case",
    "require_compatible",
    "settled_case",
    "shrinking",
    "table_files",
]


@cache
def deviations() -> Mapping[str, Deviation]:
    return {
        name: Deviation(name, each.kind, each.description, each.fix, each.seen_in)
        for name, each in catalogue().items()
    }


@cache
def _rules(names: tuple[str, ...]) -> Rules:
    try:
        return rules_for(names) if names else SPECIFICATION
    except DeviationError as error:
        raise ConformanceError(str(error)) from None


def require_compatible(names: Sequence[str]) -> None:
    _rules(tuple(names))


def as_answer(outcome: Json) -> Output | Refusal:
    refused = isinstance(outcome, reference.refusal.Refusal)
    return Refusal(str(outcome)) if refused else Output(outcome)


def knows(case: Case) -> bool:
    """Whether the case is a request that the specification describes."""
    from reference.validation import problem

    operation = operations().get(case.op)
    return operation is not None and problem(operation.input_schema, dict(case.input)) is None


def answer(case: Case, deviations: Sequence[str] = ()) -> Answer:
    from reference.serve import checked_answer

    operation = operations().get(case.op)
    if operation is None:
        return Unsupported()
    return as_answer(checked_answer(_rules(tuple(deviations)), operation, dict(case.input)))


def settled_case(id: str, op: str, fields: Mapping[str, Json]) -> Case | None:
    """The input with the reference's answer, unless the specification leaves that open."""
    from reference.random_inputs import settled_answer

    operation = operations()[op]
    outcome = settled_answer(operation, fields)
    if isinstance(outcome, reference.refusal.Refusal):
        return Case(id, op, fields, refuses=str(outcome), profile=operation.profile)
    return None if outcome is None else Case(id, op, fields, outcome, profile=operation.profile)


def random_case(op: str, seed: int, number: int) -> Case | None:
    from reference.random_inputs import random_input

    fields = random_input(operations()[op], seed, number)
    return settled_case(f"{op}/seed-{seed}-input-{number}", op, fields)


def _case(profile: str, op: str, example: Example) -> Case:
    id = f"{op}/{example.slug}"
    outcome = as_answer(operations()[op].answer(SPECIFICATION, example.input))
    if isinstance(outcome, Refusal) != example.refused:
        raise ConformanceError(f"{id} is declared otherwise than it is answered: {outcome}")
    if isinstance(outcome, Refusal):
        return Case(id, op, example.input, refuses=outcome.text, why=example.why, profile=profile)
    return Case(id, op, example.input, outcome.value, why=example.why, profile=profile)


def _files(profile: str, examples: Iterable[tuple[str, Example]]) -> Iterator[FixtureFile]:
    by_file = defaultdict(list)
    for op, example in examples:
        by_file[f"{op}.{example.part}" if example.part else op].append((op, example))
    for name, listed in by_file.items():
        cases = tuple(_case(profile, op, example) for op, example in listed)
        first, *others = (case.input for case in cases)
        alike = (key for key in first if all(repr(x.get(key)) == repr(first[key]) for x in others))
        tables = tuple(key for key in alike if isinstance(first[key], list) and others)
        yield FixtureFile(profile, name, cases, shared=tables)


def fixture_files() -> Iterator[FixtureFile]:
    from reference.cases import examples

    for profile in PROFILES:
        yield from _files(profile, examples(profile))


def table_files(folder: Path) -> Iterator[FixtureFile]:
    """The cases of a user's own two tables."""
    from reference.tables import TableError, read_tables
    from reference.walkthrough import walkthrough

    try:
        tables = read_tables(folder)
    except TableError as error:
        raise ConformanceError(str(error)) from None
    for name, csv in tables.items():
        yield from _files("core", walkthrough(name, csv))
