"""The JSON Schemas that operations are declared with.

An input schema says what a request may hold. It admits the inputs that must be refused, such as a
negative count: those are part of the specification, and ports are tested on them.
"""

from collections.abc import Mapping
from typing import Any, TypeAlias

Schema: TypeAlias = Mapping[str, Any]

MOST_ITEMS = 10_000_000
"""The largest count that a request may ask for."""


def array(items: Schema, **keywords: Any) -> Schema:
    return {"type": "array", "items": items, **keywords}


def record(optional: Mapping[str, Schema] | None = None, /, **required: Schema) -> Schema:
    return {
        "type": "object",
        "properties": {**required, **(optional or {})},
        "required": list(required),
        "additionalProperties": False,
    }


def nullable(schema: Schema) -> Schema:
    types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    return {**schema, "type": [*types, "null"]}


def by_name(values: Schema) -> Schema:
    return {"type": "object", "additionalProperties": values}


ANY: Schema = {}
BOOLEAN: Schema = {"type": "boolean"}
TEXT: Schema = {"type": "string"}
NUMBER: Schema = {"type": "number"}
INTEGER: Schema = {"type": "integer"}
COUNT: Schema = {"type": "integer", "maximum": MOST_ITEMS}
SEED: Schema = {"type": "integer", "minimum": -(1 << 53), "maximum": 1 << 53}
CSV: Schema = {"type": "string", "contentMediaType": "text/csv"}

NUMBERS = array(NUMBER)
BOOLEANS = array(BOOLEAN)
ROWS = array(array(NUMBER, minItems=1), title="rows")
ROW_NUMBERS = array(INTEGER, title="row numbers")
