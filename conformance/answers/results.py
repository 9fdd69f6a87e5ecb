"""A port's recorded answers: its standard output as it was, or one JSON array."""

import io
import json
import re
from pathlib import Path

from conformance import files
from conformance.answer import Transcript
from conformance.answers.collector import Collector
from conformance.errors import ConformanceError
from conformance.limits import MAX_JSON_BYTES
from conformance.parsing import JsonError, parse

_ARRAY = re.compile(rb"\s*\[\s*\{")


def read_results(path: Path | None) -> Transcript:
    """The answers in a file, or on standard input for None."""
    data = files.to_utf8(files.read_bytes(path, MAX_JSON_BYTES))
    collector = Collector()
    if _ARRAY.match(data):
        try:
            items = parse(data)
        except JsonError as error:
            raise ConformanceError(f"{files.name_of(path)} {error}.") from error
        for item in items:
            if isinstance(item, dict) and "id" in item:
                collector.take(item)
            else:
                collector.log(json.dumps(item).encode() + b"\n")
    else:
        for line in io.BytesIO(data):
            collector.feed(line)
    return collector.transcript()
