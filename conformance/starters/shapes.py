"""A JSON Schema as a type of a language, and as a sketch for a comment."""

import json
from collections.abc import Mapping

from conformance.suite.schemas import Schema


def type_of(schema: Schema, types: Mapping[str, str], optional: bool = False) -> str:
    """A type that holds every value of the schema. Where none is plain, that is the `any` one."""
    choices = _choices(schema)
    kinds = [each for each in choices if each.get("type") != "null"]
    kind = kinds[0].get("type", "any") if len(kinds) == 1 else "any"
    if kind == "any" or kind not in types:
        return types.get("any", "")
    spelt = types[kind]
    if kind == "array":
        items = {} if "prefixItems" in kinds[0] else kinds[0].get("items")
        spelt = spelt.format(type_of(items or {}, types))
    if optional or len(kinds) < len(choices):
        return types.get(f"nullable-{kind}", types["nullable"]).format(spelt)
    return spelt


def sketch(schema: Schema) -> str:
    """Such as `{values: [number], places?: integer = 2}`."""
    return " | ".join(map(_sketch, _choices(schema)))


def _sketch(schema: Schema) -> str:
    if "const" in schema or "enum" in schema:
        return " | ".join(map(_json, schema.get("enum", [schema.get("const")])))
    if "prefixItems" in schema:
        return f"[{', '.join(map(sketch, schema['prefixItems']))}]"
    if schema.get("type") == "array":
        return f"[{sketch(schema.get('items', {}))}]"
    if "properties" in schema:
        return f"{{{', '.join(_property(name, schema) for name in schema['properties'])}}}"
    if isinstance(schema.get("additionalProperties"), Mapping):
        return f"{{NAME: {sketch(schema['additionalProperties'])}}}"
    return str(schema.get("type", "any"))


def _property(name: str, parent: Schema) -> str:
    schema = parent["properties"][name]
    has_default = isinstance(schema, Mapping) and "default" in schema
    default = f" = {_json(schema['default'])}" if has_default else ""
    return f"{name}{'?' * (name not in parent.get('required', ()))}: {sketch(schema)}{default}"


def _choices(schema: Schema | bool) -> list[Schema]:
    """The schema as alternatives, each of one type at most."""
    if isinstance(schema, bool):
        return [{}]
    if parts := schema.get("anyOf") or schema.get("oneOf"):
        return [each for part in parts for each in _choices(part)]
    if isinstance(schema.get("type"), list):
        return [{"type": k} if k == "null" else {**schema, "type": k} for k in schema["type"]]
    return [schema]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
