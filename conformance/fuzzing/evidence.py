"""Explains a run. One tiny input fits many deviations, so the other answers are evidence too."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from conformance import bridge, fixtures
from conformance.answer import Malformed, Output, Refusal
from conformance.case import Case
from conformance.explain import explain
from conformance.fuzzing.trial import Examiner, Trial
from conformance.result import Explanation
from conformance.witness import LARGE

EVIDENCE_LENGTH = 5000
"""The input text to replay for each operation and symptom: many short inputs, or a few long."""
LEAST_EVIDENCE = 3
EXPLAINING_SECONDS = 2.0


def explanations(
    examiner: Examiner, sampled: Sequence[Trial], certain: Sequence[Trial] = ()
) -> Iterator[Explanation | None]:
    """Where several causes fit, a second comes from the fixtures, which are made to part them."""
    trials = [*sample(sampled), *certain]
    differs = any(trial.answered and trial.failed for trial in trials)
    yield (found := _explain(examiner, trials) if differs else None)
    if found and found.confirmed and found.alternatives:
        pointed, _ = examiner.examine([*filter(examiner.compares, _pointed(found.explained))])
        yield _explain(examiner, [*trials, *pointed])


def explanation_of(
    examiner: Examiner, sampled: Sequence[Trial], certain: Sequence[Trial] = ()
) -> Explanation | None:
    return [*explanations(examiner, sampled, certain)][-1]


def cause_names(explanation: Explanation | None) -> list[str]:
    return [cause.deviation.name for cause in explanation.causes] if explanation else []


def _explain(examiner: Examiner, trials: Sequence[Trial]) -> Explanation | None:
    said = {trial.case.id: (trial.case, trial.answer) for trial in trials}.values()
    return explain(
        [
            (case, answer)
            for case, answer in said
            if isinstance(answer, Output | Refusal | Malformed)
        ],
        fields=examiner.fields,
        accepted=examiner.port.accept,
        ask_again=examiner.port.ask,
        seconds=EXPLAINING_SECONDS,
    )


def _pointed(ops: Sequence[str]) -> Iterator[Case]:
    for case in fixtures.load(only=[f"{op}/*" for op in ops]):
        if case.profile == bridge.operations()[case.op].profile and len(repr(case.input)) <= LARGE:
            yield case


def sample(trials: Iterable[Trial]) -> Iterator[Trial]:
    lengths: Counter[object] = Counter()
    counts: Counter[object] = Counter()
    for trial in trials:
        key = trial.case.op, trial.symptom
        if counts[key] < LEAST_EVIDENCE or lengths[key] + trial.length <= EVIDENCE_LENGTH:
            counts[key] += 1
            lengths[key] += trial.length
            yield trial
