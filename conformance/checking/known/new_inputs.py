"""What a port's known failures say of inputs that no fixture has."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from conformance.causes.explanation import Form
from conformance.checking.known import reader, reshaping
from conformance.checking.known.entries import Known
from conformance.checking.known.holding import Holder, require_replayable
from conformance.checking.known.reshaping import Reshaping
from conformance.fixtures import Selection, select
from conformance.fixtures.case import Case
from conformance.ports.answer import Answer, Output, Unsupported
from conformance.ports.port import Port
from conformance.result import CaseResult, Listing, Status
from conformance.suite.answering import describes, replayed
from conformance.values import Json

Trait: TypeAlias = tuple[str, ...]
"""Something that inputs can have in common, such as a field that is null."""

_ANY: Trait = ()


@dataclass(frozen=True, slots=True)
class Excuses:
    """The bugs of a port, and by operation its reshapings and the inputs that it fails in one way.

    A pin excuses nothing, since it says nothing of other inputs.
    """

    port: Port
    bugs: tuple[str, ...] = ()
    reshapings: Mapping[str, Sequence[Reshaping]] = field(default_factory=dict)
    traits: Mapping[tuple[str, str], Collection[Trait]] = field(default_factory=dict)

    @staticmethod
    def of(port: Port) -> "Excuses":
        if port.known is None or not port.known.exists():
            return Excuses(port)
        chosen = select(Selection(port.fixtures, suite=port.suite), ("all",))
        known = reader.read(port.known, chosen.ids)
        require_replayable(port, tuple(known.bugs), port.known)
        listed = {case.profile for case in chosen.cases if case.id in known.cases}
        cases: dict[str, list[Case]] = defaultdict(list)
        for case in chosen.cases:
            if case.profile in listed:
                cases[case.op].append(case)
        reshapings = {
            op: list(dict.fromkeys(way for case in own for way in known.reshapings(case.id)))
            for op, own in cases.items()
        }
        traits = {
            (op, way): found for op, own in cases.items() for way, found in _marks(port, own, known)
        }
        return Excuses(port, tuple(known.bugs), reshapings, traits)

    def apply(self, stored: Case, answer: Answer | None, result: CaseResult) -> CaseResult:
        """The verdict, given what is known. If it fails, it shows only what is new."""
        if result.status.passes or answer is None:
            return result
        holder = Holder(self.port, {stored.id: stored}, {stored.id: answer})
        bugs = holder.acting(result.case, self.bugs)
        case = holder.under(result.case, self.bugs)
        if isinstance(answer, Output) and case.refuses is None:
            choices = self.reshapings.get(case.op, ())
            case = reshaping.reshaped(case, reshaping.nearest(case.expected, answer.value, choices))
        again = result if case is result.case else holder.judged(case, self.bugs)
        if again.status.passes or self._is_usual(stored, result):
            listing = Listing(str(self.port.known), bugs=bugs if again else ())
            return replace(result, status=Status.KNOWN_FAILURE, listing=listing)
        return again

    def _is_usual(self, stored: Case, result: CaseResult) -> bool:
        marks = self.traits.get((stored.op, result.form or result.status))
        if not marks:
            return False
        if result.form is not Form.NOT_REFUSED:
            return any(trait in marks for trait in _traits(stored))
        # A bug may lead an invalid input past one guard, to another that is missing.
        led = stored.expecting(replayed(self.port.suite, stored, (*self.port.accept, *self.bugs)))
        return stored.refuses is not None and any((each.guard,) in marks for each in (stored, led))


def lost_operations(port: Port, lacking: Collection[str]) -> Iterator[str]:
    """A fault for each of these operations of which the gate holds the port to an answer."""
    if port.known is None or not lacking:
        return
    chosen = select(Selection(port.fixtures, suite=port.suite), port.profiles)
    known = reader.read(port.known, chosen.ids)
    pins = ((case, known.pin(case.id)) for case in reversed(chosen.cases) if case.op in lacking)
    owed = {case.op: case for case, pin in pins if not pin or pin.fails == Status.DIFFER}
    for id, answer in port.ask([*owed.values()]).answers.items() if owed else ():
        if isinstance(answer, Unsupported):
            yield f'The port calls "{id}" unsupported too, which {port.known} does not excuse.'


def _marks(port: Port, cases: Sequence[Case], known: Known) -> Iterator[tuple[str, set[Trait]]]:
    """For each way of failing, what marks the inputs of one operation that fail so."""
    failing = defaultdict(list)
    for case in cases:
        if pin := known.pin(case.id):
            failing[pin.fails].append(case)
    unguarded = (c for c in failing[Form.NOT_REFUSED] if describes(port.suite, c))
    replays = (case.expecting(replayed(port.suite, case)) for case in unguarded)
    yield Form.NOT_REFUSED, {(case.guard,) for case in replays if case.guard}
    for way in (Form.UNSUPPORTED, Form.REFUSED):
        listed = {case.id for case in failing[way]}
        others = (case for case in cases if case.id not in listed and case.refuses is None)
        elsewhere = {trait for case in others for trait in _traits(case)}
        marks = [{*_traits(case)} - elsewhere for case in failing[way]]
        # A port says itself that it lacks something, even where the inputs don't show what.
        is_unmarked = way is Form.UNSUPPORTED and not all(marks)
        yield way, {_ANY} if is_unmarked else set().union(*marks)


def _traits(case: Case) -> Iterator[Trait]:
    yield _ANY
    for key, value in case.input.items():
        yield from ((key, kind) for kind in _kinds(value))


def _kinds(value: Json) -> Iterator[str]:
    """What an adapter commonly can't pass on: a null, an empty list, an option, a wide integer."""
    if value is None or type(value) in (bool, str) or value in ([], {}):
        yield repr(value)
    elif type(value) is int:
        yield "negative" if value < 0 else "not negative"
        yield "within 32 bits" if -(2**31) <= value < 2**31 else "past 32 bits"
