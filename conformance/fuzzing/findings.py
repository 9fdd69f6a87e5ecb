"""From a port's raw failures to a few findings, each shrunk, and their explanation."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from conformance.answer import Malformed, Output, Refusal
from conformance.case import Case
from conformance.explain import explain
from conformance.fuzzing.descent import Descent, shrunk
from conformance.fuzzing.kinds import Kind
from conformance.fuzzing.trial import Examiner, Trial
from conformance.result import CaseResult, Explanation, Status

EVIDENCE_LENGTH = 5000
"""The input text to replay for each operation and symptom: many short inputs, or a few long."""
LEAST_EVIDENCE = 3
EXPLAINING_SECONDS = 2.0


@dataclass(frozen=True)
class Findings:
    """`cases` are the failing `results` as fixtures: they expect what the specification says."""

    results: tuple[CaseResult, ...] = ()
    cases: tuple[Case, ...] = ()
    explanation: Explanation | None = None


def explanation_of(
    examiner: Examiner, sampled: Sequence[Trial], certain: Sequence[Trial] = ()
) -> Explanation | None:
    """One tiny input fits many deviations, so the port's other answers are evidence too."""
    trials = {trial.case.id: trial for trial in (*_sample(sampled), *certain)}.values()
    if not any(trial.answered and trial.failed for trial in trials):
        return None
    return explain(
        [(t.case, t.answer) for t in trials if isinstance(t.answer, Output | Refusal | Malformed)],
        fields=examiner.fields,
        accepted=examiner.port.accept,
        ask_again=examiner.port.ask,
        seconds=EXPLAINING_SECONDS,
    )


def cause_names(explanation: Explanation | None) -> list[str]:
    return [cause.deviation.name for cause in explanation.causes] if explanation else []


def _sample(trials: Iterable[Trial]) -> Iterator[Trial]:
    lengths: Counter[object] = Counter()
    counts: Counter[object] = Counter()
    for trial in trials:
        key = trial.case.op, trial.symptom
        if counts[key] < LEAST_EVIDENCE or lengths[key] + trial.length <= EVIDENCE_LENGTH:
            counts[key] += 1
            lengths[key] += trial.length
            yield trial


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
            explanation = explanation_of(examiner, trials, [*ends, *_sample(new)])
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
