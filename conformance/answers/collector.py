"""Sorts what a port prints into answers and log, in bounded memory."""

import codecs
import re

from conformance.answer import Answer, Malformed, Transcript
from conformance.answers.forms import interpret, quoted
from conformance.case import Json
from conformance.limits import LOG_BYTES, MAX_ANSWER_BYTES, MAX_ANSWERS, MAX_LINE_BYTES, MIB
from conformance.parsing import JsonError, NotJsonError, parse

_ID = re.compile(rb'"id"\s*:\s*"([^"\\]{1,500})"')
_ADVISED_LINES = 3


class Collector:
    def __init__(self) -> None:
        self._answers: dict[str, Answer] = {}
        self._lines: dict[str, int] = {}
        self._line = 0
        self._bytes = 0
        self._log = bytearray()
        self._faults: dict[str, None] = {}
        self._broken: dict[str, str] = {}

    def feed(self, line: bytes) -> str | None:
        """Take a line of standard output. Returns the id if it was an answer, even a bad one."""
        self._line += 1
        text = line.removeprefix(codecs.BOM_UTF8).strip()
        try:
            if len(text) > MAX_LINE_BYTES:
                raise JsonError(f"is longer than the limit of {MAX_LINE_BYTES // MIB} MiB")
            message = parse(text) if text.startswith(b"{") else None
        except NotJsonError as error:
            self._note_broken(text, f"{error} at column {error.column}")
        except JsonError as error:
            if text.startswith(b"{") and (match := _ID.search(text)):
                id_ = match[1].decode(errors="replace")
                return self._keep(id_, Malformed(f"The answer {error}."), self._line, 0)
        else:
            if message is not None and "id" in message:
                return self.take(message, self._line, len(text))
            if message is None:
                self._note_broken(text, "has other text before it")
        self.log(line[-LOG_BYTES:].rstrip(b"\r\n") + b"\n")
        return None

    def take(self, message: dict[str, Json], line: int | None = None, size: int = 0) -> str | None:
        """Take a JSON object that has an `id`."""
        id_ = message["id"] if isinstance(message["id"], str) else quoted(message["id"])
        return self._keep(id_, interpret(message), line, size)

    def log(self, text: bytes) -> None:
        self._log += text[-LOG_BYTES:]
        del self._log[:-LOG_BYTES]

    def transcript(self) -> Transcript:
        return Transcript(
            dict(self._answers),
            dict(self._lines),
            self._log.decode(errors="replace"),
            tuple(self._faults),
            tuple(advice for id_, advice in self._broken.items() if id_ not in self._answers),
        )

    def _keep(self, id_: str, answer: Answer, line: int | None, size: int) -> str | None:
        if id_ in self._answers:
            first = self._lines.get(id_)
            where = f", on lines {first} and {line}" if first else ""
            self._answers[id_] = Malformed(f"Two answers have this id{where}. Print only one.")
            return id_
        self._bytes += max(size, len(id_))
        if len(self._answers) >= MAX_ANSWERS or self._bytes > MAX_ANSWER_BYTES:
            limit = f"{MAX_ANSWERS:,} answers or {MAX_ANSWER_BYTES // MIB} MiB"
            self._faults[f"The port printed more than the limit of {limit}."] = None
            return None
        self._answers[id_] = answer
        if line is not None:
            self._lines[id_] = line
        return id_

    def _note_broken(self, text: bytes, problem: str) -> None:
        """Remember a line of the log that was probably meant as an answer."""
        if len(self._broken) < _ADVISED_LINES and (match := _ID.search(text)):
            id_ = match[1].decode(errors="replace")
            self._broken[id_] = (
                f"Line {self._line} looks like an answer to {quoted(id_)}, but {problem}. "
                "Print each answer as one JSON object on a line of its own."
            )
