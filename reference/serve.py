"""The reference as a port."""

import json
from collections.abc import Iterable, Iterator

import orjson

from reference.arithmetic.arrays import Json
from reference.operation import Operation
from reference.operations import operations
from reference.refusal import Refusal
from reference.rules import Rules
from reference.validation import problem


class BadRequest(Exception):
    """A line that can't be answered, not even with an error."""


def checked_answer(rules: Rules, operation: Operation, fields: Json) -> Json | Refusal:
    """The answer to any input at all."""
    wrong = problem(operation.input_schema, fields)
    return Refusal(wrong) if wrong else operation.answer(rules, fields)


def _reply(rules: Rules, request: Json) -> Json:
    operation = operations().get(request["op"])
    if operation is None:
        return {"unsupported": True}
    answer = checked_answer(rules, operation, request.get("input"))
    return {"error": str(answer)} if isinstance(answer, Refusal) else {"output": answer}


def serve(rules: Rules, lines: Iterable[bytes]) -> Iterator[str]:
    """One answer for each request, as it arrives."""
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            request = orjson.loads(line)
        except orjson.JSONDecodeError as error:
            raise BadRequest(f"line {number} is not JSON: {error.msg}") from None
        if not (type(request) is dict and "id" in request and type(request.get("op")) is str):
            raise BadRequest(f'line {number} is not an object with "id", "op" and "input"')
        yield json.dumps({"id": request["id"], **_reply(rules, request)})
