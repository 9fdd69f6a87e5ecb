"""A port's recorded answers: its standard output as it was, or one JSON array."""

import codecs
import json
import re
from collections.abc import Callable, Container
from dataclasses import replace
from pathlib import Path

from conformance.errors import ConformanceError
from conformance.files import reading
from conformance.files.encoding import decode
from conformance.formats.json import JsonError, parse
from conformance.limits import MAX_JSON_BYTES
from conformance.ports.answer import Transcript
from conformance.ports.protocol.collector import MENTION, TOO_MUCH, Collector

_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_ARRAY_START = re.compile(rb'^[ \t]*+\[\s*+\{\s*+"', re.MULTILINE)
_ARRAY_END = re.compile(rb"\}\s*+\][ \t]*+$", re.MULTILINE)


def read_results(
    path: Path | None, asked: Container[str], unanswered: Callable[[bytes, str], None] | None = None
) -> Transcript:
    """The answers in a file, or on standard input for None.

    If there are none, `unanswered` is given the file's content and name, and may refuse it.
    """
    name = reading.name_of(path)
    saved = reading.read_bytes(path, MAX_JSON_BYTES)
    # Otherwise each line is decoded by itself: a build tool's banner may be in another encoding.
    data = decode(saved, name).utf8 if saved.startswith(_WIDE_MARKS) else saved
    # Without its zero bytes, `"id"` is spelt alike in every encoding.
    if b"\0" in saved and saved.replace(b"\0", b"").count(b'"id"') > data.count(b'"id"'):
        raise ConformanceError(
            f"{name} mixes UTF-16 or UTF-32 with another encoding, as after PowerShell's >>, or "
            "lacks its byte order mark. Some answers can't be read. Write it anew, in UTF-8."
        )
    del saved
    data = reading.with_newlines(data.removeprefix(codecs.BOM_UTF8))
    notes: set[str] = set()

    def utf8(part: bytes) -> bytes:
        decoded = decode(part, name)
        notes.update(decoded.notes)
        return decoded.utf8

    collector = _read_lines(data, Collector(asked), utf8)
    transcript = collector.transcript()
    # An array's last answer has no comma after it, so it may read as a line too.
    if len(transcript.answers) <= 1 and not collector.overflowing:
        collector = _read_array(data, name, transcript, asked, utf8) or collector
    if collector.overflowing:
        raise ConformanceError(f"{name} has {TOO_MUCH}. Split it.")
    transcript = collector.transcript()
    if unanswered and not transcript.answers:
        unanswered(data, name)
    return replace(transcript, advice=(*sorted(notes), *transcript.advice))


def _read_lines(data: bytes, collector: Collector, utf8: Callable[[bytes], bytes]) -> Collector:
    done = 0
    while not collector.overflowing and (mention := MENTION.search(data, done)):
        start = data.rfind(b"\n", 0, mention.start()) + 1
        collector.skip(data[done:start])
        done = data.find(b"\n", start) + 1 or len(data)
        collector.feed(utf8(data[start:done]))
    collector.skip(data[done:])
    return collector


def _read_array(
    data: bytes,
    name: str,
    as_lines: Transcript,
    asked: Container[str],
    utf8: Callable[[bytes], bytes],
) -> Collector | None:
    """The answers of an array that has only log around it. None if there is no such array."""
    opening = _ARRAY_START.search(data)
    if opening is None:
        return None
    start = opening.start()
    end = max((match.end() for match in _ARRAY_END.finditer(data, start)), default=len(data))
    first, last = data.count(b"\n", 0, start) + 1, data.count(b"\n", 0, end) + 1
    if any(not first <= line <= last for line in as_lines.lines.values()):
        return None
    try:
        items = parse(utf8(data[start:end]))
    except JsonError as error:
        raise error.in_file(name, first - 1) from None
    collector = Collector(asked)
    collector.skip(data[:start])
    for item in items:
        if not isinstance(item, dict) or "id" not in item or collector.take(item) is None:
            collector.skip(json.dumps(item).encode() + b"\n")
    collector.skip(data[end:].lstrip())
    return collector
