"""Sorts failures into kinds, so that each is reported once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from conformance import bridge
from conformance.fuzzing.trial import Trial
from conformance.result import Status

LAST_DIGITS = 1e-6
"""A relative difference up to this may be rounding. A larger one must not shrink into one."""


@dataclass(frozen=True, eq=False)
class Kind:
    """Failures that seem to have one cause, the best to shrink first.

    `besides` are the port's other deviations: a failure that they reproduce is of another kind.
    `named` says that the cause is known, and so needs no other sign to be told apart.
    """

    failures: Sequence[Trial]
    besides: Sequence[str] = ()
    named: bool = False

    def includes(self, trial: Trial, like: Trial) -> bool:
        if trial.symptom != like.symptom:
            return False
        if not self.named and _is_gross(like) and not _is_gross(trial):
            return False
        return not (self.besides and trial.reproduced_by(self.besides))


def _is_gross(trial: Trial) -> bool:
    return any(m.relative is None or m.relative > LAST_DIGITS for m in trial.result.mismatches)


def kinds(failures: Sequence[Trial], causes: Sequence[str], accepted: Sequence[str]) -> list[Kind]:
    """One for each cause, and for the rest one for each symptom of an earliest operation."""
    explained = [trial for trial in failures if causes and trial.reproduced_by(causes)]
    found = []
    for cause in causes:
        others = [name for name in causes if name != cause]
        needing = [t for t in explained if not (others and t.reproduced_by(others))]
        if needing and cause not in accepted:
            found.append(Kind(_in_turn(_by_symptom(needing)), others, named=True))
    done = set(explained if found else ())
    rest = [trial for trial in failures if trial not in done]
    return found + [Kind(group, causes if found else ()) for group in _by_symptom(rest)]


def _by_symptom(failures: Sequence[Trial]) -> list[list[Trial]]:
    """An operation that fails as one that it uses does has most likely inherited that."""
    groups = defaultdict(list)
    for trial in failures:
        groups[trial.case.op, trial.symptom].append(trial)
    return [
        group
        for (op, symptom), group in groups.items()
        if symptom.status is Status.UNSUPPORTED
        or not any((used, symptom) in groups for used in bridge.built_on(op))
    ]


def _in_turn(groups: Sequence[Sequence[Trial]]) -> list[Trial]:
    return [trial for trial in chain(*zip_longest(*groups)) if trial]
