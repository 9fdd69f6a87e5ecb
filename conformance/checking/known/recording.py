"""Works out the known failures under which a port passes as it is today."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from conformance.checking.known import reshaping
from conformance.checking.known.entries import Bug, Entry, Known
from conformance.checking.known.holding import EXACTLY_RIGHT, Holder
from conformance.checking.known.pin import Pin
from conformance.checking.known.reshaping import Reshaping
from conformance.ports.answer import Output
from conformance.result import CaseResult


def record(
    holder: Holder, results: Sequence[CaseResult], old: Known, skipped: Collection[str], whole: bool
) -> Known:
    """Keeps what `old` says of the `skipped` cases. Only a `whole` run shows a bug to be gone."""
    recorder = _Recorder(holder, results, old)
    names = recorder.lasting_bugs() if whole else tuple(old.bugs)
    spared = recorder.spared(names)
    cases = {name: entries for name, entries in old.cases.items() if name in skipped}
    for result in results:
        if not result.status.passes and (entries := tuple(recorder.entries(result, names))):
            cases[result.case.id] = entries
    bugs = {
        name: Bug(
            old.bugs[name].reason or recorder.inherited_reason(name, cases),
            old.bugs[name].spared.intersection(skipped) | spared[name],
        )
        for name in names
    }
    return Known(cases, bugs, old.brief)


class _Recorder:
    def __init__(self, holder: Holder, results: Sequence[CaseResult], old: Known) -> None:
        self.holder, self.results, self.old = holder, results, old
        self.choices: dict[str, Counter[Reshaping]] = defaultdict(Counter)
        self.explained: dict[str, list[Entry]] = defaultdict(list)
        for result in results:
            name, op = result.case.id, result.case.op
            self.explained[op] += [each for each in old.cases.get(name, ()) if each.reason]
            case, answer = holder.under(result.case, tuple(old.bugs)), holder.answers.get(name)
            if old.brief and not result and isinstance(answer, Output) and case.refuses is None:
                self.choices[op].update(reshaping.suggested(case.expected, answer.value))

    def fit(self, result: CaseResult, bugs: tuple[str, ...]) -> list[Reshaping] | None:
        """The reshapings with which the bugs give the port's answer, if they can."""
        case, answer = self.holder.under(result.case, bugs), self.holder.answers.get(result.case.id)
        if answer is None:
            return None
        chosen = []
        if isinstance(answer, Output) and case.refuses is None:
            commonest = (each for each, _ in self.choices[case.op].most_common())
            chosen = reshaping.nearest(case.expected, answer.value, commonest)
        return chosen if self.holder.judged(reshaping.reshaped(case, chosen), bugs) else None

    def lasting_bugs(self) -> tuple[str, ...]:
        """Without those that change some case, although no answer needs them."""
        bugs = tuple(self.old.bugs)
        touched = [(each, self.holder.acting(each.case, bugs)) for each in self.results]
        acting = {bug for _, names in touched for bug in names}

        def fitting(names: tuple[str, ...]) -> set[str]:
            return {r.case.id for r, some in touched if some and self.fit(r, names) is not None}

        while True:
            now = fitting(bugs)
            fewer = [tuple(b for b in bugs if b != bug) for bug in bugs if bug in acting]
            as_good = [names for names in fewer if now <= fitting(names)]
            if not as_good:
                return bugs
            bugs = max(as_good, key=lambda names: len(fitting(names)))

    def spared(self, bugs: tuple[str, ...]) -> dict[str, set[str]]:
        """For each bug, the cases that the port gets right although the bug would change them."""
        found = defaultdict(set)
        for result in self.results:
            if result.status in EXACTLY_RIGHT and self.holder.acting(result.case, bugs):
                harmless: tuple[str, ...] = ()
                for bug in bugs:
                    if self.holder.under(result.case, (*harmless, bug)) is result.case:
                        harmless += (bug,)
                    else:
                        found[bug].add(result.case.id)
        return found

    def entries(self, result: CaseResult, bugs: tuple[str, ...]) -> Iterator[Entry]:
        ways: Sequence[Pin | Reshaping] | None = self.fit(result, bugs) if self.old.brief else None
        if ways is None:
            ways = [self.holder.pin(result, self.old.pin(result.case.id), self.old.brief)]
        return (Entry(way, self._reason(result, way)) for way in ways)

    def inherited_reason(self, bug: str, listed: Collection[str]) -> str:
        """The reasons of the entries that the bug's name has replaced."""
        reasons = (
            entry.reason
            for result in self.results
            if not result and result.case.id not in listed
            for entry in self.old.cases.get(result.case.id, ())
            if entry.reason and self.holder.acting(result.case, (bug,))
        )
        return " ".join(dict.fromkeys(reasons))

    def _reason(self, result: CaseResult, way: Pin | Reshaping) -> str:
        """The case's own, or that of the entry that it joins."""
        own = self.old.cases.get(result.case.id, ())
        alike = [e for e in (*own, *self.explained[result.case.op]) if e.way == way]
        joined = alike if self.old.brief and not (isinstance(way, Pin) and way.wrong) else []
        return next((entry.reason for entry in (*joined, *own)), "")


def with_bugs(known: Known, names: Sequence[str]) -> Known:
    """The list in brief, with these bugs and no others."""
    return replace(known, bugs={n: known.bugs.get(n, Bug()) for n in names}, brief=True)
