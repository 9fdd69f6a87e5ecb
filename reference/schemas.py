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
LABEL: Schema = {"type": ["string", "integer"]}
CSV: Schema = {"type": "string", "contentMediaType": "text/csv"}

NUMBERS = array(NUMBER)
BOOLEANS = array(BOOLEAN)
LABELS = array(LABEL)
TARGETS = array({"type": ["string", "number"]})
ROWS = array(array(NUMBER, minItems=1), title="rows")
ROW_NUMBERS = array(INTEGER, title="row numbers")
FOLD = record(train=ROW_NUMBERS, test=ROW_NUMBERS)
FOLDS = array(FOLD)
METRICS = array(TEXT, minItems=1, uniqueItems=True)
LINEAR_MODEL = record(intercept=NUMBER, coefficients=NUMBERS)

BOOSTING_SETTINGS: Mapping[str, Schema] = {
    "rounds": COUNT,
    "learning_rate": NUMBER,
    "max_leaves": COUNT,
    "min_leaf_rows": COUNT,
    "max_bins": COUNT,
}


def _kind_needs(kind: str, field: str) -> Schema:
    return {"if": {"properties": {"kind": {"const": kind}}}, "then": {"required": [field]}}


MODEL: Schema = {
    **record(
        {
            "standardize": BOOLEAN,
            "max_depth": nullable(INTEGER),
            "strategy": TEXT,
            "seed": SEED,
            "c": NUMBER,
            **BOOSTING_SETTINGS,
        },
        kind=TEXT,
    ),
    "allOf": [_kind_needs("tree", "max_depth"), _kind_needs("dummy", "strategy")],
}
