"""Cutting a port's output into lines, in bounded memory and fast enough to keep up with a flood."""

import codecs
from collections.abc import Callable, Set

from conformance.answer import Transcript
from conformance.answers import Collector
from conformance.limits import MAX_LINE_BYTES, MIB

FLOOD_BYTES = 4 * MIB
"""Past this much output that nobody asked for, unasked answers go to the log and aren't kept."""

# What even the shortest counts as: an answer for its memory, a line of the log for its time.
_LEAST_ANSWER_BYTES = 400
_LEAST_LINE_BYTES = 100


class Hearing:
    """Hears one launch. Only the first answer to an `asked` id is progress."""

    def __init__(
        self, asked: Set[str], answered: Callable[[str], None], waits: tuple[float, float]
    ) -> None:
        self._asked = asked
        self._awaited = set(asked)
        self._answered = answered
        self._for_answer, self._for_exit = waits
        self._collector = Collector()
        self._line = bytearray()
        self._overlong = False
        self._noise = 0

    def patience(self) -> float:
        return self._for_answer if self._awaited else self._for_exit

    def stderr(self, chunk: bytes) -> None:
        self._collector.log(chunk)

    def stdout(self, chunk: bytes) -> bool:
        before = len(self._awaited)
        first, newline, rest = chunk.partition(b"\n")
        self._extend(first)
        if newline:
            self._end_line()
            whole, newline, last = rest.rpartition(b"\n")
            if self._noise > FLOOD_BYTES and b"{" not in whole:
                self._collector.log(whole + newline)
            elif newline:
                for line in whole.split(b"\n"):
                    self._feed(line)
            self._extend(last)
        return len(self._awaited) < before

    def finish(self) -> Transcript:
        if self._line:
            self._end_line()
        return self._collector.transcript()

    def _extend(self, part: bytes) -> None:
        if self._overlong:
            self._collector.log(part)
            return
        self._line += part
        if len(self._line) > MIB:
            opens = self._line[:64].removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{")
            # The margin leaves the line over the limit when its ends are trimmed.
            if not opens or len(self._line) > MAX_LINE_BYTES + MIB:
                self._end_line()
                self._overlong = True

    def _end_line(self) -> None:
        line, self._line = bytes(self._line), bytearray()
        if self._overlong:
            self._collector.log(b"\n")
        else:
            self._feed(line)
        self._overlong = False

    def _feed(self, line: bytes) -> None:
        if self._noise > FLOOD_BYTES and Collector().feed(line) not in self._asked:
            self._collector.log(line + b"\n")
            return
        id_ = self._collector.feed(line)
        if id_ is None:
            self._noise += max(len(line), _LEAST_LINE_BYTES)
        elif id_ in self._awaited:
            self._awaited.remove(id_)
            self._answered(id_)
        else:
            self._noise += max(len(line), _LEAST_ANSWER_BYTES)
