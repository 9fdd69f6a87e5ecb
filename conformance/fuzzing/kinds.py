"""Sorts failures into kinds, so that each is reported once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from conformance import bridge
from conformance.answer import Output
from conformance.fuzzing.trial import Symptom, Trial
from conformance.result import Status

LAST_DIGITS = 1e-6
"""A relative difference up to this may be rounding. A larger one must not shrink into one."""
_WRONG_VALUE = Symptom(Status.DIFFER, Output, None)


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


def kinds(trials: Sequence[Trial], causes: Sequence[str], accepted: Sequence[str]) -> list[Kind]:
    """One for each cause, and for the rest one for each symptom of an earliest operation."""
    failures = [trial for trial in trials if trial.failed]
    explained = [trial for trial in failures if causes and trial.reproduced_by(causes)]
    found = []
    for cause in causes:
        others = [name for name in causes if name != cause]
        needing = [t for t in explained if not (others and t.reproduced_by(others))]
        if needing and cause not in accepted:
            found.append(Kind(_in_turn(_by_symptom(needing, trials)), others, named=True))
    done = set(explained if found else ())
    rest = _by_symptom([trial for trial in failures if trial not in done], trials)
    gravest = ([*filter(_is_gross, group)] or group for group in rest)
    return found + [Kind(group, causes if found else ()) for group in gravest]


def _by_symptom(failures: Sequence[Trial], trials: Sequence[Trial]) -> list[list[Trial]]:
    """Leaves out what an operation has most likely inherited from one that it uses."""
    groups = defaultdict(list)
    for trial in failures:
        groups[trial.case.op, trial.symptom].append(trial)
    reasons = {(trial.case.op, trial.symptom.reason) for trial in trials}

    def inherited(op: str, symptom: Symptom) -> bool:
        used = bridge.built_on(op)
        if any((each, symptom) in groups for each in used):
            return symptom.status is not Status.UNSUPPORTED
        # Other numbers from an earlier step can tip the refusals of any step in between.
        return (
            symptom.status is Status.DIFFER
            and any((each, _WRONG_VALUE) in groups for each in used)
            and any((each, symptom.reason) in reasons for each in used)
        )

    return [group for key, group in groups.items() if not inherited(*key)]


def _in_turn(groups: Sequence[Sequence[Trial]]) -> list[Trial]:
    return [trial for trial in chain(*zip_longest(*groups)) if trial]
