"""Any two values, or two files of any format, compared as one case."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from conformance import formats
from conformance.comparison import Tolerance, compare
from conformance.comparison.reach import Reach, nothing_left
from conformance.errors import ConformanceError
from conformance.files import reading
from conformance.fixtures.case import Case
from conformance.formats import Document
from conformance.limits import MAX_JSON_BYTES
from conformance.result import CaseResult, Mismatch, PortResult, Result
from conformance.values import Json, parse_path
from conformance.values import Path as ValuePath
from conformance.values.pattern import Pattern
from conformance.values.wildcards import leaves_something

_LONGEST_TITLE = 200
_GROUPED = "atol doesn't apply to what may be thousands: print 1234.5 or 1, 234.5, not 1,234.5"


@dataclass(frozen=True)
class Terms:
    """What is compared, and how closely. Without a `format` each file's extension names its own."""

    tolerance: Tolerance
    fields: Sequence[str] = ()
    format: str | None = None

    def notes(self) -> tuple[str, ...]:
        only = f"Only {', '.join(self.fields)} compared; the rest was left out."
        ignored = f"Ignored: {', '.join(self.tolerance.ignore)}."
        return (only,) * bool(self.fields) + (ignored,) * bool(self.tolerance.ignore)

    def leave_something(self, expected: Json) -> bool:
        fields = list(map(parse_path, self.fields))
        return leaves_something(expected, fields, self.tolerance.ignored)

    def result(self, port: PortResult) -> Result:
        """The outcome, which says what these terms left out."""
        return Result((replace(port, fields=tuple(self.fields), ignored=self.tolerance.ignore),))


def compare_files(first: Path | None, second: Path | None, terms: Terms) -> Result:
    """The second file as a port with one case, which the first expects. None is standard input."""
    if first is None and second is None:
        raise ConformanceError("Only one of the two files can be standard input.")
    expected, actual = read_pair(first, second, terms.format)
    verdict = judge_alone(reading.name_of(first), expected, actual, terms)
    notes = (*about_identity(first, second), *about_reading((first, expected), (second, actual)))
    notes += terms.notes()
    return terms.result(PortResult(reading.name_of(second), (verdict,), notes=notes))


def about_identity(first: Path | None, second: Path | None) -> tuple[str, ...]:
    """A note if a link or a slip of the hand makes the comparison an idle one."""
    is_idle = bool(first and second and first.samefile(second))
    return (f"{second} is {first} itself, so they can't differ.",) * is_idle


def about_reading(*files: tuple[Path | None, Document]) -> tuple[str, ...]:
    """The notes of two files, and one on a title that has no other to be compared with."""
    notes = [note for _, document in files for note in document.notes]
    match [(path, document.title) for path, document in files if document.title]:
        case [(path, title)]:
            shown = json.dumps(title[:_LONGEST_TITLE], ensure_ascii=False)
            notes.append(f"Only {reading.name_of(path)} has a title, so it was left out: {shown}.")
    return tuple(notes)


def read_pair(first: Path | None, second: Path | None, format: str | None) -> list[Document]:
    expected, actual = read(first, format), read(second, format)
    if actual.beside:
        return [expected, actual.beside(expected.value)]
    return [expected.beside(actual.value) if expected.beside else expected, actual]


def read(path: Path | None, format: str | None) -> Document:
    named = format or formats.format_of(path)
    reader = formats.reader(named or formats.DEFAULT)
    data = reading.read_bytes(path, MAX_JSON_BYTES)
    try:
        return reader(data, reading.name_of(path))
    except ConformanceError as error:
        if named:
            raise
        others = ", ".join(name for name in formats.names() if name != formats.DEFAULT)
        raise ConformanceError(f"{error} If it is not JSON, give its --format: {others}.") from None


def judge_alone(name: str, expected: Document, actual: Document, terms: Terms) -> CaseResult:
    """The verdict on the only pair there is, in which every path of the terms must match."""
    reach = Reach(terms.tolerance, terms.fields)
    see(reach, expected, actual)
    reach.require_all(name)
    if not terms.leave_something(expected.value):
        raise nothing_left(terms.tolerance.ignore)
    return judge(name, expected, actual, terms)


def see(reach: Reach, expected: Document, actual: Document) -> None:
    reach.see(expected.value)
    for value in actual.value, _titled(expected), _titled(actual):
        reach.see(value, is_expected=False)


def _titled(document: Document) -> Json:
    """A title as a value, so that a path can name it."""
    return {"(title)": document.title} if document.title else {}


def judge(name: str, expected: Document, actual: Document, terms: Terms) -> CaseResult:
    """The verdict on a value that no operation declares.

    Here an integer may be a float that lost its point, so the tolerance applies to it too.
    """
    fields = list(map(parse_path, terms.fields))
    values = expected.value, actual.value
    one, other = expected.is_leading_group, actual.is_leading_group

    def grouped(path: ValuePath) -> bool:
        return bool(one and other and one(path) and other(path))

    def placed(each: Mismatch) -> Mismatch:
        if not (actual.position and each.path):
            return each
        path = parse_path(each.path)
        is_held = each.ulps and terms.tolerance.at(path).atol and grouped(path)
        return replace(
            each, position=actual.position(path), hint=_GROUPED if is_held else each.hint
        )

    unscaled = grouped if one else None
    found = compare(
        *values, terms.tolerance, fields=fields, exact_integers=False, unscaled=unscaled
    )
    found = replace(
        found,
        mismatches=tuple(map(placed, found.mismatches)),
        farthest=tuple(map(placed, found.farthest)),
    )
    named: tuple[Pattern, ...] = ()
    if found.differing:
        from conformance.comparison.patterns import patterns  # Values that agree do without it.

        named = patterns(*values, found, terms.tolerance, fields)
    if expected.title and actual.title and not fields:
        titles = compare(_titled(expected), _titled(actual), terms.tolerance)
        mismatches = (*titles.mismatches, *found.mismatches)
        found = replace(found, mismatches=mismatches, differing=titles.differing + found.differing)
    return replace(found.verdict(Case(name, "compare", {})), patterns=named)
