"""The three forms of an answer, and what is wrong with an object that has none of them."""

import json

from conformance.errors import nearest
from conformance.ports.answer import Answer, Malformed, Output, Refusal, Unsupported
from conformance.values import Json

_KINDS = ("output", "error", "unsupported")
_RULE = 'An answer has "id" and exactly one of "output", "error" and "unsupported".'


def quoted(value: Json) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 80 else f"{text[:77]}..."


def interpret(message: dict[str, Json]) -> Answer:
    """What a JSON object with an `id` says."""
    if not isinstance(message["id"], str):
        return Malformed(f'"id" must be the request\'s string, not {quoted(message["id"])}.')
    unknown = next((key for key in message if key != "id" and key not in _KINDS), None)
    if unknown is not None:
        near = nearest(unknown, _KINDS)
        ending = f': is that "{near[0]}"?' if near else "."
        return Malformed(f"The answer has the key {quoted(unknown)}{ending} {_RULE}")
    kinds = [kind for kind in _KINDS if kind in message]
    if len(kinds) != 1:
        found = " and ".join(map(quoted, kinds)) or 'only "id"'
        return Malformed(f"The answer has {found}. {_RULE}")
    [kind] = kinds
    value = message[kind]
    if kind == "output":
        return Output(value)
    if kind == "error" and isinstance(value, str):
        return Refusal(value)
    if kind == "unsupported" and value is True:
        return Unsupported()
    wanted = "a string" if kind == "error" else "true"
    return Malformed(f'"{kind}" must be {wanted}, not {quoted(value)}.')
