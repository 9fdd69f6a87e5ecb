"""Sorts failures into groups, so that each is reported once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from conformance.fuzzing.asking import AskedCase, Symptom
from conformance.ports.answer import Output
from conformance.result import Status

LAST_DIGITS = 1e-6
"""A relative difference up to this may be rounding. A larger one must not shrink into one."""
_WRONG_VALUE = Symptom(Status.DIFFER, Output, None)


@dataclass(frozen=True, eq=False)
class FailureGroup:
    """Failures that seem to have one cause, the best to shrink first.

    `besides` are the port's other deviations: a failure that they reproduce is of another group.
    `named` says that the cause is known, and so needs no other sign to be told apart.
    """

    failures: Sequence[AskedCase]
    besides: Sequence[str] = ()
    named: bool = False

    def includes(self, asked: AskedCase, like: AskedCase) -> bool:
        if asked.symptom != like.symptom:
            return False
        if not self.named and _is_gross(like) and not _is_gross(asked):
            return False
        return not (self.besides and asked.reproduced_by(self.besides))


def _is_gross(asked: AskedCase) -> bool:
    return any(m.relative is None or m.relative > LAST_DIGITS for m in asked.result.mismatches)


def failure_groups(
    asked: Sequence[AskedCase], causes: Sequence[str], accepted: Sequence[str]
) -> list[FailureGroup]:
    """One for each cause, and for the rest one for each symptom of an earliest operation."""
    failures = [each for each in asked if each.failed]
    explained = [each for each in failures if causes and each.reproduced_by(causes)]
    found = []
    for cause in causes:
        others = [name for name in causes if name != cause]
        needing = [each for each in explained if not (others and each.reproduced_by(others))]
        if needing and cause not in accepted:
            found.append(FailureGroup(_in_turn(_by_symptom(needing, asked)), others, named=True))
    done = set(explained if found else ())
    rest = _by_symptom([each for each in failures if each not in done], asked)
    gravest = ([*filter(_is_gross, group)] or group for group in rest)
    return found + [FailureGroup(group, causes if found else ()) for group in gravest]


def _by_symptom(failures: Sequence[AskedCase], asked: Sequence[AskedCase]) -> list[list[AskedCase]]:
    """Leaves out what an operation has most likely inherited from one that it uses."""
    groups = defaultdict(list)
    suites = {each.case.op: each.suite for each in asked}
    for each in failures:
        groups[each.case.op, each.symptom].append(each)
    reasons = {(each.case.op, each.symptom.reason) for each in asked}

    def inherited(op: str, symptom: Symptom) -> bool:
        used = {other for other in suites[op].built_on(op) if suites.get(other) is suites[op]}
        if any((other, symptom) in groups for other in used):
            return symptom.status is not Status.UNSUPPORTED
        # Other numbers from an earlier step can tip the refusals of any step in between.
        return (
            symptom.status is Status.DIFFER
            and any((other, _WRONG_VALUE) in groups for other in used)
            and any((other, symptom.reason) in reasons for other in used)
        )

    return [group for key, group in groups.items() if not inherited(*key)]


def _in_turn(groups: Sequence[Sequence[AskedCase]]) -> list[AskedCase]:
    return [each for each in chain(*zip_longest(*groups)) if each]
