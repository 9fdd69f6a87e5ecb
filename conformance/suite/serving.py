"""A suite as a port."""

import gc
import sys
from collections.abc import Sequence
from functools import cache

import click
import orjson

from conformance.errors import ConformanceError
from conformance.formats.json.writer import json_line
from conformance.ports.answer import Output, Refusal
from conformance.suite.answering import reply
from conformance.suite.suite import Suite
from conformance.values import Json


def serve(suite: Suite, deviations: Sequence[str] = ()) -> None:
    """Prints one answer for each request on standard input, as it arrives."""
    suite.about(names=deviations).rules(deviations)  # A wrong name is refused before any request.
    rules = cache(lambda op: suite.about([op], deviations).rules(deviations))
    gc.set_threshold(100_000)  # By default, a large request's rows are searched for cycles often.
    for number, line in enumerate(sys.stdin.buffer, 1):
        if line.strip():
            request = _request(number, line)
            match reply(suite, request["op"], request.get("input"), rules(request["op"])):
                case Output(value):
                    said = {"output": value}
                case Refusal(text):
                    said = {"error": text}
                case _:
                    said = {"unsupported": True}
            click.echo(json_line({"id": request["id"], **said}), nl=False)


def _request(number: int, line: bytes) -> Json:
    try:
        request = orjson.loads(line)
        if type(request) is dict and "id" in request and type(request.get("op")) is str:
            return request
        problem = 'is not an object with "id", "op" and "input"'
    except orjson.JSONDecodeError as error:
        problem = f"is not JSON: {error.msg}"
    raise ConformanceError(
        f"Standard input, line {number} {problem}. `conformance export` prints requests."
    )
