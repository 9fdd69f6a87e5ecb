"""Reads the file that lists one port's known failures."""

from collections.abc import Collection
from pathlib import Path

from conformance.causes.explanation import Form
from conformance.checking.known import case_sets, reshaping
from conformance.checking.known.entries import Bug, Entry, Known
from conformance.checking.known.pin import Pin
from conformance.checking.known.reshaping import Reshaping
from conformance.errors import ConformanceError, suggestion
from conformance.files import reading
from conformance.fixtures.reader import LARGEST, check_keys
from conformance.formats.yaml import reader as yaml
from conformance.result import Status
from conformance.values import Json

FORMATS = FULL, BRIEF = 1, 2
_TYPES = {
    "id": (str, "text"),
    "bug": (str, "text"),
    "reason": (str, "text"),
    "fails": (str, "text"),
    "field": (str, "text"),
    "lines": (int, "a count"),
    "order": (list, "a list of columns, counted from 0"),
    "cases": (list, "a list of ids"),
    "except": (list, "a list of ids"),
    "wrong": (int, "a count"),
    "values": (dict, "a mapping"),
    "digest": (str, "text"),
    "cells": (str, "text"),
}
_KEYS = {
    "bug": ("bug", "reason", "except"),
    "cases": ("fails", "reason", "field", "lines", "order", "cases", "except"),
    "id": ("id", "reason", "fails", "wrong", "values", "digest", "cells"),
}
"""Of each kind of entry, under the key that tells it from the others."""
_WHOLE = (
    *(Form.UNSUPPORTED, Status.MISSING, Form.NOT_REFUSED, Form.REFUSED),
    *(Form.MALFORMED, Status.CRASHED, Status.TIMED_OUT),
)
SHARED = tuple(way.value for way in (*_WHOLE, *reshaping.FORMS))
"""The ways of failing that can be said once, in the order in which they are written."""


def read(path: Path, ids: Collection[str]) -> Known:
    """`ids` are those of all the port's fixtures. A port without the file has no known failures."""
    return parse(reading.read_text(path, LARGEST), path, ids) if path.exists() else Known()


def parse(text: str, path: Path, ids: Collection[str]) -> Known:
    document = yaml.parse(text, str(path))
    cases: dict[str, tuple[Entry, ...]] = {}
    bugs: dict[str, Bug] = {}
    outdated: list[str] = []
    place = ""
    try:
        check_keys(document.value, ("format", "failures"), "a file of known failures")
        brief = _format(document.value.get("format")) == BRIEF
        listed = document.value.get("failures") or []
        if not isinstance(listed, list):
            raise ValueError('"failures" must be a list.')
        for fields in listed:
            place = f", line {document.lines[id(fields)]}" if id(fields) in document.lines else ""
            given = _checked(fields)
            brief |= "id" not in given
            reason, exceptions = given.pop("reason", ""), frozenset(given.pop("except", ()))
            if "bug" in given:
                _refuse_twice(given["bug"], given["bug"] in bugs)
                bugs[given["bug"]] = Bug(reason, exceptions)
            elif "id" in given:
                _enter(cases, given.pop("id"), Entry(Pin(**given), reason))
            else:
                covered = case_sets.expand(given.pop("cases"), exceptions, ids)
                outdated += covered.outdated
                entry = Entry(_shared_way(**given), reason)
                for name in covered.ids:
                    _enter(cases, name, entry)
    except ValueError as error:
        raise ConformanceError(f"{path}{place}: {error}") from None
    return Known(cases, bugs, brief, tuple(outdated))


def _format(found: Json) -> int:
    if type(found) is not int:
        raise ValueError(f'"format" must be the number {FULL} or {BRIEF}, without quotes.')
    if found not in FORMATS:
        raise ValueError(
            f"format {found} is unknown. This version reads formats {FULL} and {BRIEF}; "
            "a later one needs a newer ml-conformance."
        )
    return found


def _checked(fields: Json) -> dict[str, Json]:
    check_keys(fields, _TYPES, "an entry")
    given = {key: value for key, value in fields.items() if value is not None}
    kind = next((key for key in _KEYS if key in given), "id")
    check_keys(given, _KEYS[kind], f'an entry with "{kind}"')
    needed = (kind,) if kind == "bug" else (kind, "fails")
    for key, (wanted, words) in _TYPES.items():
        value = given.get(key)
        fits = type(value) is wanted
        if fits and wanted is list:
            fits = all(type(item) is (int if key == "order" else str) for item in given[key])
        if (key in given or key in needed) and not fits:
            raise ValueError(f'an entry\'s "{key}" must be {words}.')
    return given


def _shared_way(
    fails: str, field: str = "", lines: int = 0, order: Collection[int] = ()
) -> Pin | Reshaping:
    if fails not in SHARED:
        advice = suggestion(fails, SHARED) or f" Choose from {', '.join(SHARED)}."
        raise ValueError(f'"cases" can\'t share the failure "{fails[:40]}".{advice}')
    if fails == Form.MISSING_LINES and lines < 1:
        raise ValueError(f'{fails} needs "lines", a count of 1 or more.')
    if fails == Form.COLUMN_ORDER and (not order or sorted(order) != list(range(len(order)))):
        raise ValueError(f'{fails} needs "order", with each column once, counted from 0.')
    return Pin(fails) if fails in _WHOLE else Reshaping(Form(fails), field, lines, tuple(order))


def _enter(cases: dict[str, tuple[Entry, ...]], name: str, entry: Entry) -> None:
    entries = cases[name] = (*cases.get(name, ()), entry)
    fields = {each.way.field for each in entries if isinstance(each.way, Reshaping)}
    _refuse_twice(name, len(entries) > max(len(fields), 1))


def _refuse_twice(name: str, twice: bool) -> None:
    if twice:
        raise ValueError(f'"{name}" is listed twice. Keep one.')
