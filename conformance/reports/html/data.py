"""What the page's script shows, already in words. Ports share one entry for each case."""

from conformance.case import Case, Json
from conformance.reports import wording
from conformance.reports.grouping import groups
from conformance.reports.html.picture import picture
from conformance.reports.lines import WHOLE_CASE
from conformance.reports.text import clip, inline, log_end, passage, plain
from conformance.reports.values import marked, spell
from conformance.result import CaseResult, Mismatch, PortResult, Result, Status

_VALUES = 10_000
"""The mismatches of a page, shared among its cases. Each lists at least 3 and at most 100."""

_INPUTS = 400_000
"""The characters of input on a page, shared likewise: 200 to 4,000 for a case."""

_FIELDS = 20


def page_data(result: Result) -> Json:
    results = [each for port in result.ports for each in port.cases]
    cases = {each.case.id: each.case for each in results}
    opened = {each.case.id for each in results if _worth_opening(each)}
    values = _share(_VALUES, sum(bool(each.mismatches) for each in results), 3, 100)
    characters = _share(_INPUTS, len(opened), 200, 4000)
    numbers = {id: number for number, id in enumerate(cases)}
    return {
        "statuses": [[status, wording.status_name(status), status.passes] for status in Status],
        "cases": [_case(case, characters if id in opened else 0) for id, case in cases.items()],
        "ports": [_port(port, numbers, values) for port in result.ports],
    }


def _share(total: int, among: int, least: int, most: int) -> int:
    return min(most, max(least, total // max(among, 1)))


def _worth_opening(result: CaseResult) -> bool:
    return result.status is Status.KNOWN_FAILURE or not result.status.passes


def _case(case: Case, characters: int) -> Json:
    entry = {"id": inline(case.id), "op": inline(case.op), "why": wording.why(case)}
    if not characters or not case.input:
        return entry
    fields = list(case.input.items())[:_FIELDS]
    room = max(characters // len(fields), 30)
    shown = [[inline(name, 60), _field(value, room)] for name, value in fields]
    return entry | {"input": shown + [["...", ""]] * (len(case.input) > _FIELDS)}


def _field(value: Json, room: int) -> str:
    is_table = isinstance(value, str) and "\n" in value
    return plain(clip(value, room)) if is_table else spell(value, room)


def _port(port: PortResult, numbers: dict[str, int], values: int) -> Json:
    passing = tuple(each for each in port.cases if each.status.passes)
    sections = [(group.heading, group.cases) for group in groups(port)] + [("Passing", passing)]
    order = {status: number for number, status in enumerate(Status)}
    return {
        "name": inline(port.name),
        "groups": [
            [heading, [[numbers[r.case.id], order[r.status], *_detail(r, values)] for r in cases]]
            for heading, cases in sections
        ],
    }


def _detail(result: CaseResult, values: int) -> list[Json]:
    """One entry, or none where the status says it all."""
    shown = wording.sample(result, values)
    entry = {
        "extent": wording.extent([result]),
        "note": passage(result.note),
        "mismatches": [_mismatch(mismatch) for mismatch in shown],
        "rest": wording.left_out(result, len(shown)),
        "log": "\n".join(log_end(result.log, WHOLE_CASE.log)),
        "picture": picture(result),
    }
    said = {key: value for key, value in entry.items() if value}
    return [said] if said else []


def _mismatch(mismatch: Mismatch) -> Json:
    expected, actual = marked(mismatch)
    words = wording.distance(mismatch), wording.hint(mismatch)
    return [wording.place(mismatch), *expected, *actual, *words]
