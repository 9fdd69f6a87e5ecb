"""Fills in what hand-written cases expect, from a program that is trusted to be right."""

import re
from dataclasses import replace
from pathlib import Path

from conformance.answer import Answer, Lost, Malformed, Output, Refusal, Unsupported
from conformance.case import Case, FixtureFile
from conformance.errors import ConformanceError
from conformance.fixtures import index, reader, save, seal, writer
from conformance.port import Port

_MOST_SHOWN = 10


def record(source: Path, port: Port, folder: Path) -> tuple[Path, FixtureFile]:
    """Writes one fixture file, named after `source`, or nothing if any case has no answer."""
    written = reader.read(source, answered=False)
    name = re.sub(r"[^\w.-]+", "-", written.name).strip(".-")[:100] or "cases"
    written = replace(written, name=name)
    _spare_other_cases(writer.place(written, folder), written)
    transcript = port.ask(written.cases)
    answers = [(case, transcript.answers.get(case.id)) for case in written.cases]
    problems = [f"{case.id}: {why}" for case, answer in answers if (why := _problem(case, answer))]
    problems += transcript.faults
    if problems:
        more = [f"... and {len(problems) - _MOST_SHOWN} more"] * (len(problems) > _MOST_SHOWN)
        log = ["The end of its log:", *transcript.log.splitlines()[-_MOST_SHOWN:]]
        lines = [*problems[:_MOST_SHOWN], *more, *(log if transcript.log.strip() else [])]
        raise ConformanceError(
            "\n  ".join(["Nothing was recorded, since the program must answer every case.", *lines])
        )
    recorded = replace(written, cases=tuple(_filled(*pair) for pair in answers))
    return save([recorded], folder, seal.RECORD)[0], recorded


def _spare_other_cases(path: Path, written: FixtureFile) -> None:
    """Two files of cases in different folders can have the same name."""
    if path.is_file() and seal.is_intact(reader.read_text(path)):
        [stored] = index(path)
        if set(stored.ids).isdisjoint(case.id for case in written.cases):
            raise ConformanceError(
                f'{path} holds other cases, such as "{stored.ids[0]}", so nothing was recorded. '
                "Rename your file of cases, or remove that one."
            )


def _problem(case: Case, answer: Answer | None) -> str | None:
    match answer:
        case None:
            return "no answer"
        case Unsupported():
            return f'"{case.op}" is unsupported'
        case Lost() | Malformed():
            return answer.problem
        case Output() if case.refuses is not None:
            return 'the case says "refuses", but the program gave an output'
        case Refusal() if case.expected is not None:
            return f'the case has "expected", but the program refused it: {answer.text[:200]}'
    return None


def _filled(case: Case, answer: Answer | None) -> Case:
    if isinstance(answer, Output):
        return replace(case, expected=answer.value)
    assert isinstance(answer, Refusal)
    return replace(case, refuses=case.refuses or answer.text)
