"""Holds a port to its list of known failures, or brings the list up to date."""

import shlex
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from conformance.answer import Lost, Output, Refusal, Transcript, Unsupported
from conformance.errors import ConformanceError
from conformance.fixtures import Chosen, Selection
from conformance.known import store
from conformance.known.pin import pin
from conformance.known.store import Entry
from conformance.port import Port
from conformance.result import CaseResult, PortResult, Status

_SILENT = (
    "The port answered no case, and one that won't start can't be a known failure. "
    "Also select a case that it answers."
)


@dataclass(frozen=True, slots=True)
class Gate:
    """`skipped` are the cases that this run leaves out: their entries are not stale.

    `unused_with` is the option, if any, that sets the list aside. It pins whole outputs of the
    port's own fixtures.
    """

    port: Port
    path: Path
    entries: Mapping[str, Entry]
    skipped: frozenset[str]
    update: bool
    command: str
    unused_with: str

    @staticmethod
    def open(port: Port, selection: Selection, chosen: Chosen, update: bool) -> "Gate":
        if port.known is None:
            raise ConformanceError(
                "--update-known needs a file to write. Add --known FILE, "
                "or name the port in conformance.toml."
            )
        own = _same_place(selection.fixtures, port.fixtures)
        foreign = port.config and not own and "--known" not in port.options
        unused_with = "--field" if selection.fields else "--fixtures" if foreign else ""
        if unused_with and update:
            raise ConformanceError(
                "Known failures pin whole outputs of the port's own fixtures. "
                f"Leave out {unused_with} when you update them."
            )
        command = _update_command(port, replace(selection, fixtures=None) if own else selection)
        entries = store.read(port.known)
        return Gate(port, port.known, entries, chosen.others, update, command, unused_with)

    def apply(self, result: PortResult, transcript: Transcript) -> PortResult:
        if self.unused_with:
            note = f"The known failures in {self.path} are not used with {self.unused_with}."
            return replace(result, notes=(*result.notes, note)) if self.entries else result
        failures = {}
        for case in result.cases:
            if not case.status.passes:
                old = self.entries.get(case.case.id)
                answer = transcript.answers.get(case.case.id)
                if old or self.update:
                    now = pin(case, answer, self.port.tolerance, old.pin if old else None)
                    failures[case.case.id] = Entry(now, old.reason if old else "")
        if not self.update:
            held = self._hold(result, self.entries, failures)
            if held.ok and all(isinstance(answer, Lost) for answer in transcript.answers.values()):
                return replace(held, faults=(_SILENT,))
            return held
        answers = (transcript.answers.get(case.case.id) for case in result.cases)
        if not any(isinstance(answer, Output | Refusal | Unsupported) for answer in answers):
            raise ConformanceError(
                f"The port answered no case, so {self.path} was not changed: a port that won't "
                f"start can't be a known failure.\n{transcript.log}".rstrip()
            )
        entries = {name: e for name, e in self.entries.items() if name in self.skipped} | failures
        if entries != self.entries:
            store.write(self.path, entries)
        held = self._hold(result, entries, failures)
        return replace(held, notes=(*held.notes, self._changes(entries)))

    def _hold(
        self, result: PortResult, entries: Mapping[str, Entry], failures: Mapping[str, Entry]
    ) -> PortResult:
        cases = tuple(
            self._status(case, entries.get(case.case.id), failures.get(case.case.id))
            for case in result.cases
        )
        faults = list(result.faults)
        stale = sorted(entries.keys() - self.skipped - {case.case.id for case in cases})
        if stale:
            more = f" and {len(stale) - 1} more" * (len(stale) > 1)
            faults.append(
                f'{self.path} is stale: it lists "{stale[0]}"{more}, which the fixtures don\'t '
                f"have. Update it: {self.command}"
            )
        notes = result.notes
        if entries and not stale and not all(case.status.passes for case in cases):
            notes += (f"If that is intended, update the known failures: {self.command}",)
        return replace(result, cases=cases, faults=tuple(faults), notes=notes)

    def _status(self, case: CaseResult, known: Entry | None, now: Entry | None) -> CaseResult:
        if known is None:
            return case
        if now is None:
            note = f"Passes now, but {self.path} lists it as a known failure."
            return replace(case, status=Status.UNEXPECTED_PASS, note=note)
        if now.pin == known.pin:
            return replace(case, status=Status.KNOWN_FAILURE, note=known.reason or case.note)
        return replace(
            case, note=f"Fails differently from what {self.path} pins. {case.note}".strip()
        )

    def _changes(self, entries: Mapping[str, Entry]) -> str:
        if entries == self.entries:
            return f"{self.path} needs no change."
        added, removed = entries.keys() - self.entries, self.entries.keys() - entries
        changed = sum(entries.get(name, old) != old for name, old in self.entries.items())
        return (
            f"Updated {self.path}: {len(added)} added, {changed} changed, {len(removed)} removed."
        )


def _update_command(port: Port, selection: Selection) -> str:
    words = ["conformance", "check", *port.options, "--update-known"]
    words += ["--fixtures", str(selection.fixtures)] if selection.fixtures else []
    words += [word for name in selection.profiles for word in ("--profile", name)]
    words += [word for pattern in selection.only for word in ("--only", pattern)]
    words += ["--", *port.command] if port.command and not port.config else []
    return shlex.join(words)


def _same_place(one: Path | None, other: Path | None) -> bool:
    return (one and one.resolve()) == (other and other.resolve())
