"""One case's bare output, as a program prints it that doesn't speak the protocol."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from conformance import formats
from conformance.comparison import count_differences
from conformance.errors import ConformanceError
from conformance.files import reading
from conformance.fixtures.case import Case
from conformance.formats import json
from conformance.limits import MAX_LINE_BYTES
from conformance.ports.answer import Output, Transcript
from conformance.suite import Printed, Suite
from conformance.values import Json

_NUMBER = re.compile(r"[-+]?[0-9][0-9.]*")


def read_bare(path: Path | None, case: Case, suite: Suite) -> Transcript:
    """The file, or standard input for None, as the answer to the case."""
    if case.refuses is not None:
        raise ConformanceError(
            f'"{case.id}" must be refused, which a bare output can\'t say. Name another case.'
        )
    name = reading.name_of(path)
    data = reading.read_bytes(path, MAX_LINE_BYTES)
    value, notes = _output(data, name, _printed(suite, case))
    if isinstance(value, dict) and value.keys() == {"id", "output"} != _keys(case.expected):
        raise ConformanceError(f"{name} is an answer with its id. Check it without --as.")
    return Transcript({case.id: Output(value)}, advice=notes)


def as_printed(case: Case, transcript: Transcript, suite: Suite) -> tuple[Case, tuple[str, ...]]:
    """The case without the last lines that a printed text may lack, if it does, and a note."""
    printed, answer = _printed(suite, case), transcript.answers[case.id]
    if not (printed and printed.optional_lines and isinstance(answer, Output)):
        return case, ()
    wanted, given = (_lines(each, printed) for each in (case.expected, answer.value))
    kept = wanted[: -printed.optional_lines]
    if not kept or len(given) != len(kept) or _words(given[-1]) != _words(kept[-1]):
        return case, ()
    note = f"The last {printed.optional_lines} lines are not there, which is allowed."
    return replace(case, expected={**case.expected, printed.field: "".join(kept)}), (note,)


def refuse_bare(data: bytes, name: str, cases: Sequence[Case], suite: Suite) -> None:
    """For a results file without any answer: says so if it looks like one case's output."""
    fitting: list[tuple[int, str]] = []
    for printed in {_printed(suite, case) for case in cases} if len(data) < MAX_LINE_BYTES else ():
        with suppress(ConformanceError):
            value, _ = _output(data, name, printed)
            own = (case for case in cases if _printed(suite, case) == printed)
            alike = (case for case in own if _resembles(value, case, printed))
            fitting += [(_distance(value, case, printed), case.id) for case in alike]
    if fitting:
        raise ConformanceError(
            f"{name} has no answer with an id, but looks like one case's output. Name the case "
            "whose input the program was given. A guess, by the output alone: "
            f"--as {min(fitting, key=lambda each: each[0])[1]}"
        )


def _output(data: bytes, name: str, printed: Printed | None) -> tuple[Json, tuple[str, ...]]:
    """An output is an object, so what doesn't start with a brace is the printed text."""
    text, notes = reading.as_utf8(data, name)
    if not text.strip():
        raise formats.empty(name)
    if printed is None or text.lstrip().startswith(b"{"):
        return json.read(text, name).value, notes
    # Shells and editors add and drop line ends around a text.
    return {printed.field: text.decode().strip("\n") + "\n"}, notes


def _printed(suite: Suite, case: Case) -> Printed | None:
    operation = suite.operations.get(case.op)
    return operation.printed if operation else None


def _resembles(value: Json, case: Case, printed: Printed | None) -> bool:
    if printed:
        return not set(_lines(case.expected, printed)[:1]).isdisjoint(_lines(value, printed))
    return "id" not in _keys(value) and bool(_keys(value) & _keys(case.expected))


def _distance(value: Json, case: Case, printed: Printed | None) -> int:
    if printed:
        return len(set(_lines(value, printed)) - set(_lines(case.expected, printed)))
    other_keys = len(_keys(value) ^ _keys(case.expected))
    return 10**6 * other_keys + count_differences(case.expected, value)


def _keys(value: Json) -> set[str]:
    return set(value) if isinstance(value, dict) else set()


def _lines(output: Json, printed: Printed) -> list[str]:
    text = output.get(printed.field) if isinstance(output, dict) else None
    return text.splitlines(keepends=True) if isinstance(text, str) else []


def _words(line: str) -> list[str]:
    return _NUMBER.sub("", line).split()
