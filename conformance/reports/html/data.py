"""What the page's script shows, already in words. Ports share one entry for each case."""

import shlex
from dataclasses import replace

from conformance.comparison import Tolerance, compare
from conformance.fixtures.case import Case
from conformance.reports import wording
from conformance.reports.causes import cases_by_cause
from conformance.reports.distances import distance
from conformance.reports.examples import title
from conformance.reports.grouping import groups
from conformance.reports.html.picture import picture
from conformance.reports.html.texts import Texts
from conformance.reports.lines import WHOLE_CASE
from conformance.reports.notes import case_note
from conformance.reports.rounding import how_far
from conformance.reports.text import inline, log_end, passage
from conformance.reports.values import marked
from conformance.result import CaseResult, Mismatch, PortResult, Result, Status
from conformance.values import Json, parse_path

_VALUES = 20_000
"""The mismatches of a page, shared among its cases. Each lists at least 3 and at most 100."""

_FIELDS = 20


def page_data(result: Result) -> Json:
    results = [each for port in result.ports for each in port.cases]
    # Failing cases have the first claim on the room for texts.
    results.sort(key=lambda each: (each.status.passes, each.status is Status.AGREE))
    cases: dict[str, Case] = {}
    for each in results:
        cases.setdefault(each.case.id, each.case)
    differing = sum(bool(each.mismatches or each.excused) for each in results)
    values = min(100, max(3, _VALUES // max(differing, 1)))
    numbers = {id: number for number, id in enumerate(cases)}
    texts = Texts()
    return {
        "statuses": [[status, wording.status_name(status), status.passes] for status in Status],
        "cases": [_case(case, texts) for case in cases.values()],
        "ports": [_port(port, numbers, values, texts) for port in result.ports],
        "texts": list(texts.numbers),
        "cut": sorted(texts.cut),
    }


def _case(case: Case, texts: Texts) -> Json:
    fields = list(case.input.items())
    return {
        "id": inline(case.id),
        "title": title(case),
        "argument": inline(shlex.quote(case.id), 1000),
        "op": inline(case.op),
        "why": wording.why(case),
        "input": [[inline(name, 60), texts.add(value)] for name, value in fields[:_FIELDS]],
        "moreFields": len(fields) > _FIELDS,
    }


def _port(port: PortResult, numbers: dict[str, int], values: int, texts: Texts) -> Json:
    passing = tuple(each for each in port.cases if each.status.passes)
    sections = [(group.heading, group.cases) for group in groups(port)] + [("Passing", passing)]
    order = {status: number for number, status in enumerate(Status)}

    distances = {each.case: each for each in port.explanation.distances} if port.explanation else {}

    def entry(result: CaseResult) -> Json:
        detail = _detail(_with_excused(result, port), values, texts)
        if far := distances.get(result.case.id):
            of_order = [result.case.id] * result.case.order_only
            detail["bound"] = how_far([far], of_order, 1)
        return [numbers[result.case.id], order[result.status], detail]

    return {
        "name": inline(port.name),
        "show": passage(port.show_command),
        "groups": [[heading, list(map(entry, cases))] for heading, cases in sections],
        "causes": [
            [name, [numbers[id] for id in ids if id in numbers]]
            for name, ids in cases_by_cause(port).items()
        ],
    }


def _with_excused(result: CaseResult, port: PortResult) -> CaseResult:
    """A passing case, with the mismatches that it would have as the fixture has it."""
    if result.excused is None:
        return result
    expected, actual = result.excused
    fields = [parse_path(field) for field in port.fields]
    found = compare(expected, actual, Tolerance(ignore=port.ignored), fields=fields)
    case = replace(result.case, expected=expected)
    return replace(result, case=case, mismatches=found.mismatches, differing=found.differing)


def _detail(result: CaseResult, values: int, texts: Texts) -> Json:
    shown = wording.sample(result, values)
    differing = replace(result, status=Status.DIFFER)
    entry = {
        "extent": wording.case_summary(differing) if result.form else wording.extent([differing]),
        "note": passage(case_note(result)),
        "mismatches": [_mismatch(mismatch) for mismatch in shown],
        "rest": wording.left_out(result, len(shown)),
        "log": "\n".join(log_end(result.log, WHOLE_CASE.log)),
        "picture": picture(result),
        "refuses": passage(result.case.refuses or ""),
    }
    said = {key: value for key, value in entry.items() if value}
    return said | ({} if result.case.refuses else {"output": texts.add(result.case.expected)})


def _mismatch(mismatch: Mismatch) -> Json:
    expected, actual = marked(mismatch)
    return [wording.place(mismatch), *expected, *actual, distance(mismatch), wording.hint(mismatch)]
