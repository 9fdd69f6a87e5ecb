"""Cutting a port's output into lines, in bounded memory and fast enough to keep up with a flood."""

import codecs
from collections.abc import Callable, Set

from conformance.limits import LOG_BYTES, MAX_LINE_BYTES, MIB
from conformance.ports.answer import Transcript
from conformance.ports.protocol import Collector

FLOOD_BYTES = 4 * MIB
"""Past this much output that nobody asked for, unasked answers go to the log and aren't kept."""

# What even the shortest counts as: an answer for its memory, a line of the log for its time.
_LEAST_ANSWER_BYTES = 400
_LEAST_LINE_BYTES = 100


class PortOutput:
    """What one launch prints. Only the first answer to an `asked` id is progress.

    `waits` are the seconds to wait for the next answer, and after the last one for the exit.
    """

    def __init__(
        self,
        asked: Set[str],
        answered: Callable[[str], None],
        waits: tuple[float, float],
        log_bytes: int = LOG_BYTES,
    ) -> None:
        self._asked = asked
        self._unanswered = set(asked)
        self._answered = answered
        self._for_answer, self._for_exit = waits
        self._collector = Collector(asked, log_bytes)
        self._line = bytearray()
        self._overlong = False
        self._unasked_bytes = 0

    def timeout(self) -> float:
        return self._for_answer if self._unanswered else self._for_exit

    def stderr(self, chunk: bytes) -> None:
        self._collector.log(chunk)

    def stdout(self, chunk: bytes) -> bool:
        """Whether the chunk was progress, which starts the wait anew."""
        before = len(self._unanswered)
        first, newline, rest = chunk.partition(b"\n")
        self._extend(first)
        if newline:
            self._end_line()
            whole, newline, last = rest.rpartition(b"\n")
            if self._unasked_bytes > FLOOD_BYTES and b"{" not in whole:
                self._collector.skip(whole + newline)
            elif newline:
                for line in whole.split(b"\n"):
                    self._feed(line)
            self._extend(last)
        return len(self._unanswered) < before

    def finish(self) -> Transcript:
        if self._line:
            self._end_line()
        return self._collector.transcript()

    def _extend(self, part: bytes) -> None:
        if self._overlong:
            self._collector.skip(part)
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
            self._collector.skip(b"\n")
        else:
            self._feed(line)
        self._overlong = False

    def _feed(self, line: bytes) -> None:
        if (
            self._unasked_bytes > FLOOD_BYTES
            and Collector(self._asked).feed(line) not in self._asked
        ):
            self._collector.skip(line + b"\n")
            return
        id_ = self._collector.feed(line)
        if id_ is None:
            self._unasked_bytes += max(len(line), _LEAST_LINE_BYTES)
        elif id_ in self._unanswered:
            self._unanswered.remove(id_)
            self._answered(id_)
        else:
            self._unasked_bytes += max(len(line), _LEAST_ANSWER_BYTES)
