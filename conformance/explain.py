"""Names the cause of a port's mismatches, by replaying the reference under known deviations."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from conformance import bridge
from conformance.answer import Malformed, Output, Refusal, Transcript
from conformance.case import Case
from conformance.comparison import Path
from conformance.errors import ConformanceError
from conformance.result import Cause, Explanation
from conformance.witness import Witness, differences

SECONDS = 5.0
"""Processor time for the search, on top of a few plain replays of the checked cases."""
MOST_ASKED_AGAIN = 100


def explain(
    answered: Sequence[tuple[Case, Output | Refusal | Malformed]],
    *,
    fields: Sequence[Path] = (),
    accepted: Sequence[str] = (),
    ask_again: Callable[[Sequence[Case]], Transcript] | None = None,
    seconds: float = SECONDS,
) -> Explanation | None:
    """None if the cases are of operations that the reference doesn't have."""
    malformed = tuple(case.id for case, answer in answered if isinstance(answer, Malformed))
    witnesses = [Witness(case, a, fields) for case, a in answered if not isinstance(a, Malformed)]
    witnesses.sort(key=lambda each: each.size)
    differing = [each for each in witnesses if each.differing]
    if not differing and not accepted:
        return Explanation(False, unexplained=malformed)
    if ask_again and (unsteady := _unsteady(differing[:MOST_ASKED_AGAIN], ask_again)):
        return Explanation(False, unexplained=_ids(differing), unsteady=unsteady)
    known = [each for each in witnesses if bridge.knows(each.case)]
    if not known:
        return None
    found = _Inquiry(witnesses, known, accepted).conclude(seconds)
    left = found.unexplained + malformed
    return replace(found, confirmed=found.confirmed and not left, unexplained=left)


def _ids(witnesses: Sequence[Witness]) -> tuple[str, ...]:
    return tuple(each.case.id for each in witnesses)


def _unsteady(
    witnesses: Sequence[Witness], ask_again: Callable[[Sequence[Case]], Transcript]
) -> tuple[str, ...]:
    try:
        again = ask_again([each.case for each in witnesses]).answers if witnesses else {}
    except ConformanceError:
        return ()
    return tuple(
        each.case.id
        for each in witnesses
        if isinstance(second := again.get(each.case.id), Output | Refusal)
        and differences(each.answer, second, each.fields)
    )


class _Inquiry:
    def __init__(self, witnesses: list[Witness], known: list[Witness], accepted: Sequence[str]):
        self.witnesses = witnesses
        self.accepted = accepted
        self.replay = bridge.Replay([each.evidence for each in known], accepted)
        start = time.thread_time()
        # Cases recorded from another program may expect what the reference doesn't give.
        usable = [w for w in known if not differences(w.expected, self.replayed(w, ()), ())]
        self.plain_seconds = time.thread_time() - start
        position = {name: i for i, name in enumerate(bridge.operations())}
        self.usable = sorted(usable, key=lambda w: (w.large, position[w.case.op], w.size))
        self.foreign = set(witnesses) - set(usable)

    def replayed(self, witness: Witness, names: Sequence[str]) -> Output | Refusal:
        return bridge.as_answer(self.replay.answer(witness.evidence, names))

    def left_over(self, witnesses: Sequence[Witness], names: Sequence[str]) -> list[Witness]:
        return [each for each in witnesses if not self.replay.reproduces(each.evidence, names)]

    def conclude(self, seconds: float) -> Explanation:
        evidence = [each.evidence for each in self.usable]
        found = self.replay.search(evidence, seconds + 8 * self.plain_seconds)
        if found.sets:
            explanation = self.fitting(self.usable, found.sets)
        else:
            explanation = self.partial(seconds / 3)
        notes = list(explanation.notes)
        if not found.complete:
            missed = "a larger set may still fit" if explanation.unexplained else "others may fit"
            notes.append(f"The search stopped at its limit, so {missed}.")
        if self.foreign:
            notes.append(
                f"Cases that are not the reference's can't be replayed: {len(self.foreign)}."
            )
        left = {*explanation.unexplained, *(w.case.id for w in self.foreign if w.differing)}
        return replace(
            explanation,
            unexplained=tuple(id for id in _ids(self.witnesses) if id in left),
            notes=tuple(notes),
        )

    def fitting(self, witnesses: Sequence[Witness], sets: list[list[str]]) -> Explanation:
        """Each cause must rest on a detailed answer: a small offset in a mean often has a fit."""
        names, *alternatives = (sorted(each) for each in sets)
        causes, detailed = [], any(each.detailed for each in witnesses)
        for name in names:
            others = [other for other in names if other != name]
            needing = self.left_over(witnesses, others)
            lost = (differences(self.replayed(w, others), w.answer, w.fields) for w in needing)
            values = sum(map(min, lost, (each.differing for each in needing)))
            causes.append(Cause(bridge.deviations()[name], values))
            detailed &= any(each.detailed for each in needing)
        stale = [name for name in self.accepted if name not in names]
        return Explanation(
            confirmed=detailed,
            causes=tuple(causes),
            alternatives=tuple(map(tuple, alternatives)),
            explained=tuple(dict.fromkeys(w.case.op for w in witnesses if w.differing)),
            answers=len(witnesses),
            values=sum(each.differing for each in witnesses),
            notes=(f"Accepted, but not in this set: {', '.join(stale)}.",) if stale else (),
        )

    def partial(self, seconds: float) -> Explanation:
        """Take in one operation after another, as long as some set reproduces all taken so far.

        Its refusals are taken apart from its outputs, so that a missing guard hides no cause.
        """
        groups = defaultdict(list)
        for witness in self.usable:
            groups[witness.case.op, witness.case.refuses is None].append(witness)
        deadline = time.thread_time() + seconds
        kept: list[Witness] = []
        failed: list[Witness] = []
        sets: list[list[str]] = [[]]
        for (_, outputs), more in groups.items():
            fit = [names for names in sets if not self.left_over(more, names)]
            if not fit and any(each.detailed for each in more):
                evidence = [each.evidence for each in sorted(kept + more, key=lambda w: w.large)]
                found = self.replay.search(evidence, (deadline - time.thread_time()) / 2).sets
                fit = [new for new in found if not self.near_fit({*new} - {*sets[0]}, failed)]
            if fit:
                kept, sets = kept + more, fit
            elif outputs:
                failed += self.left_over(more, sets[0])
        left = self.left_over(self.usable, sets[0])
        advice = (text for w in left for text in w.advice(self.replayed(w, sets[0])))
        explanation = self.fitting(kept, sets)
        if not left:
            return explanation
        open_ops = {each.case.op for each in left}
        return replace(
            explanation,
            confirmed=False,
            unexplained=_ids(left),
            explained=tuple(op for op in explanation.explained if op not in open_ops),
            notes=tuple(dict.fromkeys(advice)),
        )

    def near_fit(self, names: set[str], failed: Sequence[Witness]) -> bool:
        """Whether a deviation is of a step in which an earlier case found something unknown."""
        return any(self.replay.changes_a_step_of(n, w.evidence) for n in names for w in failed)
