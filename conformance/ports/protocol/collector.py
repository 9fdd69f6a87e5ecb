"""Sorts what a port prints into answers and log, in bounded memory."""

import codecs
import re
from collections.abc import Container
from itertools import islice

from conformance.formats.json import JsonError, NotJsonError, parse
from conformance.limits import LOG_BYTES, MAX_ANSWER_BYTES, MAX_ANSWERS, MAX_LINE_BYTES, MIB
from conformance.ports.answer import Answer, Malformed, Transcript
from conformance.ports.protocol.embedded import EmbeddedAnswers
from conformance.ports.protocol.forms import interpret, quoted
from conformance.values import Json

MENTION = re.compile(rb"""["'][iI][dD]["']|\\u006[49]""")
"""Found in every answer, and in most lines that were meant as one."""

TOO_MUCH = (
    f"more than the limit of {MAX_ANSWERS:,} answers or {MAX_ANSWER_BYTES // MIB} MiB of them"
)

_ID = re.compile(rb"""["'][iI][dD]["']\s*:\s*["']([^"'\\]{1,500})["']""")
_NEAR_MISSES_KEPT = 1000
_NEAR_MISSES_SHOWN = 3
_CONTRADICTED = Malformed(
    "Standard output holds a second, different answer with this id: in an array, beside other "
    "text or on several lines. Print only one, and write the log to standard error."
)
_WIDE = Malformed("The answer is in UTF-16 or UTF-32. Print it in UTF-8.")


class Collector:
    """The answers and the log so far, of a port that was sent the `asked` ids."""

    def __init__(self, asked: Container[str], log_bytes: int = LOG_BYTES) -> None:
        self._asked, self._log_bytes = asked, log_bytes
        self._embedded = EmbeddedAnswers(asked)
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
        elif b"\0" in line and (wide := _apparent_id(line.replace(b"\0", b""))) in self._asked:
            id_ = self._keep(wide, _WIDE, self._line, 0)
        if id_ is None:
            self._embedded.add(line)
            self._embedded.add(b"\n")
            self.log(line[-self._log_bytes :].rstrip(b"\r\n") + b"\n")
        return id_

    def skip(self, text: bytes) -> None:
        """Take a part of standard output in which no line is an answer."""
        self._line += text.count(b"\n")
        self._embedded.add(text)
        self.log(text)

    def take(self, message: dict[str, Json], line: int | None = None, size: int = 0) -> str | None:
        """Take a JSON object that has an `id`. Returns None if it is only log."""
        id_ = message["id"] if isinstance(message["id"], str) else quoted(message["id"])
        answer = interpret(message)
        # A structured log has ids of its own, as in {"id": 1, "level": "fatal"}.
        if isinstance(answer, Malformed) and id_ not in self._asked and "output" not in message:
            return None
        return self._keep(id_, answer, line, size)

    def log(self, text: bytes) -> None:
        self._log += text[-self._log_bytes :]
        del self._log[: -self._log_bytes]

    def transcript(self) -> Transcript:
        contradicted = self._embedded.contradicting(self._answers)
        return Transcript(
            self._answers | dict.fromkeys(contradicted, _CONTRADICTED),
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

    def _note_near_miss(self, id_: str, problem: str) -> None:
        """A log line that was probably meant as an answer. A real answer cancels the advice."""
        if id_ and id_ not in self._answers and len(self._near_misses) < _NEAR_MISSES_KEPT:
            self._near_misses[id_] = (
                f"Line {self._line} looks like an answer to {quoted(id_)}, but it {problem}. "
                "Print each answer as UTF-8 JSON, whole and on a line of its own."
            )


def _apparent_id(text: bytes) -> str:
    match = _ID.search(text)
    return match[1].decode(errors="replace") if match else ""
