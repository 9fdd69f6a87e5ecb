"""Holds a port to its list of known failures, or brings the list up to date."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from conformance.checking.adopt_command import given
from conformance.checking.known import reader, writer
from conformance.checking.known.entries import Known
from conformance.checking.known.holding import Holder, require_replayable
from conformance.checking.known.recording import record
from conformance.errors import ConformanceError
from conformance.files import writing
from conformance.fixtures import Chosen, Selection
from conformance.ports.answer import Transcript
from conformance.ports.port import Port
from conformance.result import PortResult

_NO_ANSWER = (
    "The port answered no case, and one that won't start can't be a known failure. "
    "Also select a case that it answers."
)


@dataclass(frozen=True, slots=True)
class Gate:
    """One port's list of known failures, for one run.

    The entries of cases that `chosen` leaves out are not stale. A `whole` run checks all that the
    port is usually held to. `command` updates the list. `unused_with` is the option, if any, that
    sets the list aside, since it pins whole outputs of the port's own fixtures.
    """

    port: Port
    path: Path
    known: Known
    chosen: Chosen
    whole: bool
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
        foreign = port.config and not own and not port.known_by_option
        unused_with = "--field" if selection.fields else "--fixtures" if foreign else ""
        if unused_with and update:
            raise ConformanceError(
                "Known failures pin whole outputs of the port's own fixtures. "
                f"Leave out {unused_with} when you update them."
            )
        command = _update_command(port, replace(selection, fixtures=None) if own else selection)
        if port.config and not port.known_by_option and given(port, "--ignore"):
            options = given(port, "--config", "--suite", "--accept", "--ignore")
            command = shlex.join(["conformance", "adopt", port.name, *options])
            if update:
                raise ConformanceError(
                    f"{port.known} was not changed: it would lose what it pins under --ignore, "
                    f"which {port.config} doesn't have. To ignore that for good: {command}"
                )
        known = reader.read(port.known, chosen.ids)
        if not unused_with:
            require_replayable(port, tuple(known.bugs), port.known)
        whole = not chosen.others or not (selection.only or selection.profiles)
        return Gate(port, port.known, known, chosen, whole, update, command, unused_with)

    @property
    def bugs(self) -> tuple[str, ...]:
        """The deviations that the port is known to have."""
        return () if self.unused_with else tuple(self.known.bugs)

    def apply(self, result: PortResult, transcript: Transcript) -> PortResult:
        if self.unused_with:
            note = f"The known failures in {self.path} are not used with {self.unused_with}."
            return replace(result, notes=(*result.notes, note)) if self.known else result
        stored = {case.id: case for case in self.chosen.cases}
        holder = Holder(self.port, stored, transcript.answers)
        if self.update:
            if not transcript.answers_any(stored):
                raise ConformanceError(
                    f"The port answered no case, so {self.path} was not changed: a port that "
                    f"won't start can't be a known failure.\n{transcript.log}".rstrip()
                )
            return self._updated(result, holder)
        held = self.hold(result, holder, self.known)
        if self.known and not all(held.cases):
            # What is said of the accepted deviations is as it was when the gate was green.
            notes = (*self.chosen.notes, *transcript.advice)
            advice = f"If that is intended, update the known failures: {self.command}"
            is_advised = held.faults != result.faults
            return replace(held, notes=notes if is_advised else (*notes, advice))
        if held.ok and not transcript.answers_any(self.chosen.ids):
            return replace(held, faults=(_NO_ANSWER,))
        return held

    def hold(self, result: PortResult, holder: Holder, known: Known) -> PortResult:
        cases = tuple(holder.held(case, known) for case in result.cases)
        stale = [
            f"{self.path} is stale: it lists {what}. Update it: {self.command}"
            for what in _stale(known, self.chosen.ids)
        ]
        return replace(result, cases=cases, faults=(*result.faults, *stale))

    def _updated(self, result: PortResult, holder: Holder) -> PortResult:
        with writing.locked(self.path):
            # Another run, or the user, may have changed the list while the port answered.
            old = reader.read(self.path, self.chosen.ids)
            known = record(holder, result.cases, old, self.chosen.others, self.whole)
            if known != old:
                writer.write(self.path, known, self.chosen.ids)
        held = self.hold(result, holder, known)
        return replace(held, notes=(*held.notes, self._changes(old, known)))

    def _changes(self, old: Known, new: Known) -> str:
        if new == old:
            return f"{self.path} needs no change."
        before, after = ({**each.bugs, **each.cases} for each in (old, new))
        added, removed = after.keys() - before, before.keys() - after
        changed = sum(after.get(name, entry) != entry for name, entry in before.items())
        return (
            f"Updated {self.path}: {len(added)} added, {changed} changed, {len(removed)} removed."
        )


def _stale(known: Known, ids: frozenset[str]) -> Iterator[str]:
    listed = known.cases.keys() | {name for bug in known.bugs.values() for name in bug.spared}
    if gone := sorted(listed - ids):
        more = f" and {len(gone) - 1} more" * (len(gone) > 1)
        yield f'"{gone[0]}"{more}, which the fixtures don\'t have'
    elif known.outdated:
        yield f'"{known.outdated[0]}", but the fixtures have another number of them'


def _update_command(port: Port, selection: Selection) -> str:
    words = ["conformance", "check", *port.options, "--update-known"]
    words += ["--fixtures", str(selection.fixtures)] if selection.fixtures else []
    words += [word for name in selection.profiles for word in ("--profile", name)]
    words += [word for pattern in selection.only for word in ("--only", pattern)]
    words += ["--", *port.command] if port.command and not port.config else []
    return shlex.join(words)


def _same_place(one: Path | None, other: Path | None) -> bool:
    return (one and one.resolve()) == (other and other.resolve())
