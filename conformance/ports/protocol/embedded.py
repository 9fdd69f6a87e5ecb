"""Answers embedded in the log on standard output: in an array, beside text, or on several lines.

They never count as a case's answer, but one that contradicts it must not go unnoticed.
"""

import json
import re
from collections.abc import Container

from conformance.limits import MAX_LINE_BYTES
from conformance.ports.answer import Answer, Malformed, Output
from conformance.ports.protocol.forms import interpret

_OPENING = re.compile(r'\{\s*+"(?:id|output|error|unsupported)"\s*+:')
_NOT_FINITE = re.compile(r"(?<=[:,\[\s])[+-]?(?:nan|inf(?:inity)?)(?=\s*+[,\]}])", re.IGNORECASE)
_DECODER = json.JSONDecoder()
_PIECE = 2**16
_TOKEN = 256
"""The end of a piece that may hold half a token, and so is searched again with the next."""


class EmbeddedAnswers:
    """Searches the log piece by piece, and keeps only digests of what it finds for `asked` ids."""

    def __init__(self, asked: Container[str]) -> None:
        self._asked = asked
        self._digests: dict[str, set[int]] = {}
        self._unsearched = bytearray()
        self._search_at = _PIECE

    def add(self, log: bytes) -> None:
        for start in range(0, len(log), _PIECE):
            self._unsearched += log[start : start + _PIECE]
            if len(self._unsearched) >= self._search_at:
                self._search(more=len(self._unsearched) <= MAX_LINE_BYTES)

    def contradicting(self, answers: dict[str, Answer]) -> list[str]:
        """The ids of those answers for which the whole log holds a different one."""
        self._search(more=False)
        return [
            id_
            for id_, digests in self._digests.items()
            if id_ in answers
            and not isinstance(answers[id_], Malformed)
            and digests != {_digest(answers[id_])}
        ]

    def _search(self, *, more: bool) -> None:
        """With `more` to come, an object that is not yet complete waits for it."""
        text = self._unsearched.decode(errors="surrogateescape")
        if _OPENING.search(text):
            text = _NOT_FINITE.sub("NaN", text)
        done, rest = 0, max(len(text) - _TOKEN, 0)
        while opening := _OPENING.search(text, done):
            done = opening.end()
            try:
                message, end = _DECODER.raw_decode(text, opening.start())
            except json.JSONDecodeError as error:
                if more and (error.pos >= rest or error.msg.startswith("Unterminated")):
                    rest = min(rest, opening.start())
                    break
            except (RecursionError, ValueError):  # No answer is that deep, or its integers so long.
                continue
            else:
                if "id" in message and not isinstance(answer := interpret(message), Malformed):
                    self._keep(message["id"], answer)
                    done, rest = end, max(rest, end)
        self._unsearched = bytearray(text[rest:].encode(errors="surrogateescape"))
        self._search_at = _PIECE + 2 * len(self._unsearched)

    def _keep(self, id_: str, answer: Answer) -> None:
        # Of two different answers, one is sure to contradict.
        if id_ in self._asked and len(digests := self._digests.setdefault(id_, set())) < 2:
            digests.add(_digest(answer))


def _digest(answer: Answer) -> int:
    """The text of a refusal is never compared."""
    if not isinstance(answer, Output):
        return hash(type(answer))
    return hash(_NOT_FINITE.sub("NaN", json.dumps([answer.value], sort_keys=True)))
