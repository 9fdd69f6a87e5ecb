"""The report for programs. docs/reports.md describes each key."""

import json
import math
from collections import Counter

from conformance.causes.explanation import Cause, Distance, Explanation
from conformance.reports.causes import state
from conformance.reports.distances import Gap, gap, off_by
from conformance.reports.notes import case_note, port_notes
from conformance.reports.tables import is_confirmed
from conformance.reports.values import digits
from conformance.reports.wording import differing_values, verdict
from conformance.result import CaseResult, Mismatch, PortResult, Result
from conformance.values import Absent, Json

FORMAT = 1


def render(result: Result) -> str:
    report = {"format": FORMAT, "ok": result.ok, "ports": [_port(port) for port in result.ports]}
    # The escape reads back as `#`, and keeps a CI server from obeying a printed report.
    return json.dumps(_portable(report), allow_nan=False).replace("##", "#\\u0023") + "\n"


def _port(port: PortResult) -> Json:
    return {
        "name": port.name,
        "ok": port.ok,
        "verdict": verdict(port),
        "counts": Counter(result.status.value for result in port.cases),
        "error": port.error,
        "faults": port.faults,
        "notes": port_notes(port),
        "accepted": port.accepted,
        "left_out": port.left_out,
        "not_chosen": port.not_chosen,
        "fields": port.fields,
        "ignored": port.ignored,
        "earliest": [{"op": step.op, "used_by": step.used_by} for step in port.earliest],
        "cases": [_case(result) for result in port.cases],
        "explanation": port.explanation and _explanation(port.explanation),
        "log": port.log,
    }


def _case(result: CaseResult) -> Json:
    extras = {"differing": differing_values(result), "note": case_note(result), "log": result.log}
    extras |= {"nans": result.nans, "patterns": [each._asdict() for each in result.patterns]}
    if within := result.tolerated:
        farthest = {"worst": _mismatch(within.worst), "widest": _mismatch(within.widest)}
        extras["tolerated"] = {"values": within.values, **farthest}
    return {
        "id": result.case.id,
        "op": result.case.op,
        "status": result.status.value,
        "mismatches": [_mismatch(mismatch) for mismatch in result.mismatches],
        **{key: value for key, value in extras.items() if value},
    }


def _mismatch(mismatch: Mismatch) -> Json:
    entry = {
        "path": mismatch.path,
        "expected": mismatch.expected,
        "actual": mismatch.actual,
        "ulps": mismatch.ulps,
    }
    if gap(mismatch) is Gap.COUNT:
        entry |= {"ulps": None, "off_by": off_by(mismatch)}
    if mismatch.relative is not None and math.isfinite(mismatch.relative):
        entry["relative"] = mismatch.relative
    extras = {"nearer": mismatch.nearer, "too_far": mismatch.too_far}
    entry |= {key: value for key, value in extras.items() if value}
    if mismatch.position:
        entry["line"], entry["column"] = mismatch.position
    for side in ("expected", "actual"):
        if entry[side] is Absent.ABSENT:
            entry |= {side: None, "absent": side}
    return entry | {"hint": mismatch.hint} if mismatch.hint else entry


def _explanation(found: Explanation) -> Json:
    return {
        "confirmed": state(found) == "confirmed",
        "deviations": [cause.deviation.name for cause in found.causes],
        "alternatives": found.alternatives,
        "unexplained": found.unexplained,
        "state": state(found),
        "causes": [_cause(cause, found) for cause in found.causes],
        "forms": [
            {"form": each.form.value, "op": each.op, "cases": each.cases, "fields": each.fields}
            for each in found.forms
        ],
        "inherited": [
            {"ops": each.ops, "cases": each.cases} | ({"given": each.given} if each.given else {})
            for each in found.inherited
        ],
        "rounding": found.rounding,
        "distances": {each.case: _distance(each) for each in found.distances},
        "refuted": found.refuted,
        "explained": found.explained,
        "unsteady": found.unsteady,
        "answers": found.answers,
        "values": found.values,
        "notes": found.notes,
    }


def _distance(distance: Distance) -> Json:
    doubt = distance.doubt
    return {
        "too_far": distance.too_far if math.isfinite(distance.too_far) else None,
        "no_bound": doubt and {"reason": doubt.reason.value, "path": doubt.path},
    }


def _cause(cause: Cause, found: Explanation) -> Json:
    return {
        "name": cause.deviation.name,
        "kind": cause.deviation.kind,
        "description": cause.deviation.description,
        "fix": cause.deviation.fix,
        "values": cause.values,
        "confirmed": is_confirmed(cause, found),
        "cases": cause.cases,
        **({"where": cause.deviation.where} if cause.deviation.where else {}),
        **({"lines": list(cause.lines)} if cause.lines else {}),
    }


def _portable(value: Json) -> Json:
    """Spell as text what strict parsers refuse: NaN, integers past binary64, lone surrogates."""
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="backslashreplace").decode()
    if isinstance(value, float):
        return value if math.isfinite(value) else json.dumps(value)
    if isinstance(value, dict):
        return {_portable(key): _portable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_portable(item) for item in value]
    if isinstance(value, int) and value.bit_length() > 1023:
        return digits(value)
    return value
