"""Two folders, compared as one port with a case for each file."""

import filecmp
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from conformance import formats
from conformance.comparison.pair import (
    Terms,
    about_identity,
    about_reading,
    judge,
    read_pair,
    see,
)
from conformance.comparison.reach import Reach, nothing_left
from conformance.errors import ConformanceError
from conformance.fixtures.case import Case
from conformance.progress import tracked
from conformance.result import CaseResult, PortResult, Result, Status

_MOST_PROBLEMS = 5


def compare_folders(first: Path, second: Path, terms: Terms) -> Result:
    """A file that can't be read leaves the others' verdicts, but the check has not been made."""
    for folder, other in (first, second), (second, first):
        if not folder.is_dir():
            raise ConformanceError(f"{other} is a folder, and {folder} is not. Give two of a kind.")
    found = {*_files(first)}, {*_files(second)}
    names = sorted(found[0] | found[1])
    if not names:
        raise ConformanceError(f"{first} and {second} hold no files, so nothing can be compared.")
    ignored = terms.tolerance.ignore
    by_name = {each: [name for name in names if _names_file(each, name)] for each in ignored}
    left_out = {name for matched in by_name.values() for name in matched}
    inner = tuple(each for each in ignored if not by_name[each])
    pairs = _Pairs(first, second, replace(terms, tolerance=replace(terms.tolerance, ignore=inner)))
    cases = []
    for name in tracked([name for name in names if name not in left_out], "comparing"):
        case = Case(name, "compare", {})
        if name not in found[1]:
            cases.append(CaseResult(case, Status.MISSING, note=f"{second} has no such file."))
        elif name not in found[0]:
            cases.append(CaseResult(case, Status.DIFFER, note=f"Only {second} has this file."))
        elif (verdict := pairs.judge(case)) is not None:
            cases.append(verdict)
    # A path may be meant for a file that could not be read, or that one folder lacks.
    if not pairs.problems and found[0] - left_out == found[1] - left_out:
        pairs.reach.require_all(str(first))
        if not cases:
            raise nothing_left(ignored)
    notes = [*about_identity(first, second), *pairs.notes, *terms.notes()]
    if skipped := sorted(left_out | pairs.void):
        more = f" and {len(skipped) - 3:,} more" * (len(skipped) > 3)
        notes.append(f"Left out: {', '.join(skipped[:3])}{more}.")
    error = "\n".join(pairs.problems[:_MOST_PROBLEMS]) or None
    return terms.result(PortResult(str(second), tuple(cases), error=error, notes=tuple(notes)))


class _Pairs:
    """The files that both folders have. Of those that are `void` the terms leave nothing."""

    def __init__(self, first: Path, second: Path, terms: Terms) -> None:
        self._folders, self._terms = (first, second), terms
        self.reach = Reach(terms.tolerance, terms.fields)
        self.notes: list[str] = []
        self.problems: list[str] = []
        self.void: set[str] = set()

    def judge(self, case: Case) -> CaseResult | None:
        first, second = (folder / case.id for folder in self._folders)
        terms = self._terms
        try:
            expected, actual = read_pair(first, second, terms.format)
        except ConformanceError as error:
            if terms.format or formats.format_of(first):
                self.problems.append(str(error))
            elif terms.fields:
                self.void.add(case.id)
            elif filecmp.cmp(first, second, shallow=False):
                # A picture or a README beside the results must not stop the comparison.
                return CaseResult(case, Status.AGREE)
            else:
                return CaseResult(case, Status.DIFFER, note=f"The bytes differ. {error}")
            return None
        self.notes += about_identity(first, second) if second.is_symlink() else ()
        self.notes += about_reading((first, expected), (second, actual))
        see(self.reach, expected, actual)
        if terms.leave_something(expected.value):
            return judge(case.id, expected, actual, terms)
        self.void.add(case.id)
        return None


def _names_file(pattern: str, name: str) -> bool:
    """Without a point or a slash it is a path, so that `time*` can't take times.csv away."""
    plain = pattern.replace("[", "[[]").replace("?", "[?]")
    if pattern.endswith("/"):
        return fnmatchcase(name, f"{plain}*")
    return ("." in pattern or "/" in pattern) and fnmatchcase(name, plain)


def _files(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[str]:
    """The files at any depth. Links are followed, so that none hides what it leads to."""
    real = folder.resolve()
    if real in above:
        raise ConformanceError(f"{folder} links to a folder that holds it. Remove the link.")
    try:
        entries = list(folder.iterdir())
    except OSError as error:
        raise ConformanceError(f"Can't read {folder}: {error.strerror}.") from None
    for entry in entries:
        if entry.is_dir():
            yield from (f"{entry.name}/{name}" for name in _files(entry, (*above, real)))
        elif entry.is_file():
            yield entry.name
        else:
            raise ConformanceError(f"{entry} is a broken link, a pipe or a device. Remove it.")
