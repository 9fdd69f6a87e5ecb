"""Any two values, or two JSON files, held to each other as one case."""

from collections.abc import Sequence
from pathlib import Path

from conformance import files
from conformance.case import Case, Json
from conformance.comparison import Tolerance, compare, parse_path, pick
from conformance.errors import ConformanceError
from conformance.limits import MAX_JSON_BYTES
from conformance.parsing import Document, JsonError, parse_file
from conformance.result import Absent, CaseResult, PortResult, Result, Status


def compare_files(
    first: Path | None, second: Path | None, tolerance: Tolerance, fields: Sequence[str] = ()
) -> Result:
    """The second file as a port with one case, which the first expects. None is standard input."""
    if first is None and second is None:
        raise ConformanceError("Only one of the two files can be standard input.")
    expected, actual = _read_both(first, second)
    case = Case(files.name_of(first), "compare", {}, expected.value)
    booleans = expected.booleans or actual.booleans
    verdict = judge(case, actual.value, tolerance, fields, booleans=booleans)
    notes = (f"Only {', '.join(fields)} compared; the rest was left out.",) if fields else ()
    return Result((PortResult(files.name_of(second), (verdict,), notes=notes),))


def judge(
    case: Case, actual: Json, tolerance: Tolerance, fields: Sequence[str], *, booleans: bool = True
) -> CaseResult:
    """Here an integer may be a float that lost its point, so the tolerance applies to it too."""
    paths = [parse_path(field) for field in fields]
    for field, path in zip(fields, paths, strict=True):
        if pick(case.expected, path) is Absent.ABSENT:
            raise ConformanceError(f"{case.id} has no field {field}. Name a part that it has.")
    found = compare(
        case.expected, actual, tolerance, fields=paths, exact_integers=False, booleans=booleans
    )
    if found.differing:
        return CaseResult(case, Status.DIFFER, found.mismatches, found.differing)
    return CaseResult(case, Status.WITHIN_TOLERANCE if found.tolerated else Status.AGREE)


def _read_both(first: Path | None, second: Path | None) -> tuple[Document, Document]:
    one, other = (files.read_bytes(path, MAX_JSON_BYTES) for path in (first, second))
    expected = _parse(one, first)
    if one == other:
        return expected, expected
    del one
    return expected, _parse(other, second)


def _parse(data: bytes, path: Path | None) -> Document:
    try:
        return parse_file(files.with_newlines(files.to_utf8(data)))
    except JsonError as error:
        raise error.in_file(files.name_of(path)) from None
