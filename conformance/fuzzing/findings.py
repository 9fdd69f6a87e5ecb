"""From a port's raw failures to a few findings, each shrunk, and their explanation."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from conformance.case import Case
from conformance.fuzzing.descent import Descent, shrunk
from conformance.fuzzing.evidence import cause_names, explanation_of, sample
from conformance.fuzzing.kinds import Kind
from conformance.fuzzing.trial import Examiner, Trial
from conformance.result import CaseResult, Explanation, Status


@dataclass(frozen=True)
class Findings:
    """`cases` are the failing `results` as fixtures: they expect what the specification says."""

    results: tuple[CaseResult, ...] = ()
    cases: tuple[Case, ...] = ()
    explanation: Explanation | None = None


def findings(
    examiner: Examiner,
    kinds: Sequence[Kind],
    trials: Sequence[Trial],
    explanation: Explanation | None,
    deadline: float,
) -> Findings:
    """`explanation` is that of `trials`. It must hold for all that shrinking brings up, too."""
    descents = list({d.best.case.id: d for d in shrunk(examiner, kinds, deadline)}.values())
    names = cause_names(explanation)
    if explanation and names:
        ends = [trial for d in descents for trial in (d.start, d.best)]
        nearby = [trial for d in descents for trial in d.tried]
        against = [
            t for t in (*ends, *trials, *nearby) if t.answered and not t.reproduced_by(names)
        ]
        new = [trial for trial in against if trial.case.id not in explanation.unexplained]
        if new:
            explanation = explanation_of(examiner, trials, [*ends, *sample(new)])
    if explanation and explanation.unexplained:
        names = cause_names(explanation)
        left = [d.best for d in descents if d.best.result.status is Status.DIFFER]
        ids = tuple(trial.case.id for trial in left if not trial.reproduced_by(names))
        explanation = replace(explanation, unexplained=ids or explanation.unexplained)
    cases = tuple(replace(descent.best.case, why=_why(descent)) for descent in descents)
    return Findings(tuple(map(_shown, descents, cases)), cases, explanation)


def _why(descent: Descent) -> str:
    if descent.best is descent.start and descent.finished:
        return "Nothing smaller fails in this way."
    before, after = descent.first_weight.values, descent.weight.values
    cut_short = "" if descent.finished else " Time ran out; `conformance shrink` can go on from it."
    return f"Shrunk from {descent.start.case.id}, {before:,} values to {after:,}.{cut_short}"


def _shown(descent: Descent, case: Case) -> CaseResult:
    """No fixture holds the input, so the report has to."""
    result = descent.best.result
    text = json.dumps(case.input, ensure_ascii=False)
    note = "\n".join(filter(None, (result.note, f"Input: {text}")))
    return replace(result, case=replace(result.case, why=case.why), note=note)
