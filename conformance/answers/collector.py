"""Sorts what a port prints into answers and log, in bounded memory."""

import codecs
import re
from itertools import islice

from conformance.answer import Answer, Malformed, Transcript
from conformance.answers.forms import interpret, quoted
from conformance.case import Json
from conformance.limits import LOG_BYTES, MAX_ANSWER_BYTES, MAX_ANSWERS, MAX_LINE_BYTES, MIB
from conformance.parsing import JsonError, NotJsonError, parse

MENTION = re.compile(rb"""["'][iI][dD]["']|\\u006[49]""")
"""Found in every answer, and in most lines that were meant as one."""

TOO_MUCH = (
    f"more than the limit of {MAX_ANSWERS:,} answers or {MAX_ANSWER_BYTES // MIB} MiB of them"
)

_ID = re.compile(rb"""["'][iI][dD]["']\s*:\s*["']([^"'\\]{1,500})["']""")
_NEAR_MISSES_KEPT = 1000
_NEAR_MISSES_SHOWN = 3


class Collector:
    def __init__(self) -> None:
        self._answers: dict[str, Answer] = {}
        self._lines: dict[str, int] = {}
        self._line = 0
        self._count = 0
        self._bytes = 0
        self._log = bytearray()
        self._near_misses: dict[str, str] = {}

    @property
    def overflowing(self) -> bool:
        """Whether the port has gone past a limit. From then on all that it prints is log."""
        return self._count > MAX_ANSWERS or self._bytes > MAX_ANSWER_BYTES

    def feed(self, line: bytes) -> str | None:
        """Take a line of standard output. Returns the id if it was an answer, even a bad one."""
        self._line += 1
        id_ = None
        if not self.overflowing and MENTION.search(line):
            id_ = self._read(line.removeprefix(codecs.BOM_UTF8).strip())
        if id_ is None:
            self.log(line[-LOG_BYTES:].rstrip(b"\r\n") + b"\n")
        return id_

    def skip(self, lines: bytes) -> None:
        """Take whole lines of standard output that are known to hold no answer."""
        self._line += lines.count(b"\n")
        self.log(lines)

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
            (f"The port printed {TOO_MUCH}.",) if self.overflowing else (),
            tuple(islice(self._near_misses.values(), _NEAR_MISSES_SHOWN)),
        )

    def _read(self, text: bytes) -> str | None:
        problem = 'is not one JSON object with an "id"'
        try:
            if text.startswith(b"{"):
                if len(text) > MAX_LINE_BYTES:
                    limit = f"is longer than the limit of {MAX_LINE_BYTES // MIB} MiB"
                    raise JsonError(limit, "Use a smaller case.")
                message = parse(text)
                if "id" in message:
                    return self.take(message, self._line, len(text))
        except NotJsonError as error:
            problem = error.problem
        except JsonError as error:
            if id_ := _apparent_id(text):
                answer = Malformed(f"The answer {error.problem}. {error.remedy}")
                return self._keep(id_, answer, self._line, 0)
        self._note_near_miss(_apparent_id(text), problem)
        return None

    def _keep(self, id_: str, answer: Answer, line: int | None, size: int) -> str | None:
        self._count += 1
        self._bytes += size
        if self.overflowing:
            return None
        if id_ in self._answers:
            first = self._lines.get(id_)
            where = f", on lines {first} and {line}" if first and line else ""
            answer = Malformed(f"Two answers have this id{where}. Print only one.")
        elif line is not None:
            self._lines[id_] = line
        self._answers[id_] = answer
        self._near_misses.pop(id_, None)
        return id_

    def _note_near_miss(self, id_: str | None, problem: str) -> None:
        """A log line that was probably meant as an answer. A real answer cancels the advice."""
        if id_ and id_ not in self._answers and len(self._near_misses) < _NEAR_MISSES_KEPT:
            self._near_misses[id_] = (
                f"Line {self._line} looks like an answer to {quoted(id_)}, but it {problem}. "
                "Print each answer as UTF-8 JSON, whole and on a line of its own."
            )


def _apparent_id(text: bytes) -> str | None:
    match = _ID.search(text)
    return match[1].decode(errors="replace") if match else None
