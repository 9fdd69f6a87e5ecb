"""Whether a value is what a schema describes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators
from jsonschema.exceptions import best_match

from conformance.suite.schemas import Schema
from conformance.values import Json

_TYPES: dict[str, set[type]] = {
    "number": {int, float},
    "integer": {int},
    "string": {str},
    "boolean": {bool},
    "array": {list},
}
_WORDS = {"title", "description", "default"}
"""The keywords that rule nothing out."""


def _plainly_valid(values: Iterable[Json], schema: Schema | bool) -> bool:
    """A check of common shapes, in bulk. False only means that each item needs its own look."""
    if isinstance(schema, bool):
        return schema
    keys = schema.keys() - _WORDS
    if schema.get("type") == "object":
        known = keys <= {"type", "properties", "required", "additionalProperties"}
        return known and _plain_records(list(values), schema)
    if not keys <= {"type", "items", "minItems"} or "type" not in schema:
        return False
    names = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    values = list(values) if names == ["array"] else values
    if not set(map(type, values)) <= set().union(*(_TYPES.get(name, ()) for name in names)):
        return False
    if names != ["array"]:
        return len(keys) == 1
    long_enough = min(map(len, values), default=0) >= schema.get("minItems", 0)
    return long_enough and _plainly_valid(chain.from_iterable(values), schema.get("items", {}))


def _plain_records(values: Sequence[Json], schema: Schema) -> bool:
    fields = schema.get("properties", {})
    whole = all(type(each) is dict and each.keys() == fields.keys() for each in values)
    return (
        whole
        and fields.keys() >= set(schema.get("required", ()))
        and all(_plainly_valid((each[name] for each in values), fields[name]) for name in fields)
    )


def _items(validator: Any, items: Schema, value: Json, schema: Schema) -> Iterator[ValidationError]:
    if not (type(value) is list and _plainly_valid(value, items)):
        yield from Draft202012Validator.VALIDATORS["items"](validator, items, value, schema)


_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {"items": _items},
    # JSON Schema calls 1.0 an integer, but a request's integers have no point.
    type_checker=Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, x: type(x) is int),
)


def problem(schema: Schema, value: Json) -> str | None:
    """The place and the reason, if the value doesn't fit."""
    if _plainly_valid([value], schema):
        return None
    error = best_match(_Validator(dict(schema)).iter_errors(value))
    if error is None:
        return None
    message = error.message if len(error.message) < 200 else f"...{error.message[-200:]}"
    return f"{error.json_path.replace('$', 'input', 1)}: {message}"
