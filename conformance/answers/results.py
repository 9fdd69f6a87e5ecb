"""A port's recorded answers: its standard output as it was, or one JSON array."""

import codecs
import json
import re
from pathlib import Path

from conformance import files
from conformance.answer import Transcript
from conformance.answers.collector import MENTION, TOO_MUCH, Collector
from conformance.errors import ConformanceError
from conformance.limits import MAX_JSON_BYTES
from conformance.parsing import JsonError, parse

_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_ARRAY_START = re.compile(rb'^[ \t]*+\[\s*+\{\s*+"', re.MULTILINE)
_ARRAY_END = re.compile(rb"\}\s*+\][ \t]*+$", re.MULTILINE)


def read_results(path: Path | None) -> Transcript:
    """The answers in a file, or on standard input for None."""
    name = files.name_of(path)
    data = files.read_bytes(path, MAX_JSON_BYTES)
    # Otherwise each line is decoded by itself: a build tool's banner may be in another encoding.
    data = files.to_utf8(data) if data.startswith(_WIDE_MARKS) else data
    data = files.with_newlines(data.removeprefix(codecs.BOM_UTF8))
    collector = _read_lines(data)
    transcript = collector.transcript()
    # An array's last answer has no comma after it, so it may read as a line too.
    if len(transcript.answers) <= 1 and not collector.overflowing:
        collector = _read_array(data, name, transcript) or collector
    if collector.overflowing:
        raise ConformanceError(f"{name} has {TOO_MUCH}. Split it.")
    return collector.transcript()


def _read_lines(data: bytes) -> Collector:
    collector = Collector()
    done = 0
    while not collector.overflowing and (mention := MENTION.search(data, done)):
        start = data.rfind(b"\n", 0, mention.start()) + 1
        collector.skip(data[done:start])
        done = data.find(b"\n", start) + 1 or len(data)
        collector.feed(files.to_utf8(data[start:done]))
    collector.skip(data[done:])
    return collector


def _read_array(data: bytes, name: str, as_lines: Transcript) -> Collector | None:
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
        items = parse(files.to_utf8(data[start:end]))
    except JsonError as error:
        raise error.in_file(name, first - 1) from None
    collector = Collector()
    collector.log(data[:start])
    for item in items:
        if isinstance(item, dict) and "id" in item:
            collector.take(item)
        else:
            collector.log(json.dumps(item).encode() + b"\n")
    collector.log(data[end:].lstrip())
    return collector
