"""From a function's type hints to JSON Schemas and back to arguments, by pydantic."""

import collections.abc
import dataclasses
import inspect
import json
import types
import typing
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, NotRequired

import numpy as np
import pydantic
import typing_extensions
from pydantic.json_schema import GenerateJsonSchema

from conformance.suite.refusing import Unsettled
from conformance.suite.steps import unwatched
from conformance.values import Input, Json

NO_HINTS = "it has no type hints"
INTEGER_KEY = "^-?[0-9]+$"

_ITERABLES = (collections.abc.Iterable, collections.abc.Collection)
_UNKNOWN = (pydantic.PydanticUserError, pydantic.PydanticUndefinedAnnotation)


class Unservable(Exception):
    """Its text completes "The function is not served: ..."."""


class Signature:
    """A parameter with a default is left at it if it has no hint that JSON can hold."""

    def __init__(self, function: Callable[..., Any]) -> None:
        if inspect.iscoroutinefunction(function):
            raise Unservable("it is async")
        try:
            hints = typing.get_type_hints(function, include_extras=True)
        except (NameError, TypeError, AttributeError, SyntaxError) as error:
            raise Unservable(f"its hints can't be read ({error})") from None
        if hints.get("return") in (type(None), typing.NoReturn):
            raise Unservable("it returns nothing")
        self._parameters = inspect.signature(function).parameters
        if self._parameters and not hints:
            raise Unservable(NO_HINTS)
        fields = {name: _field(each, hints) for name, each in self._parameters.items()}
        self._adapter: Any = pydantic.TypeAdapter(_record("input", fields))
        self.input_schema: dict[str, Any] = _schema(self._adapter) | {"additionalProperties": False}
        for name, schema in self.input_schema["properties"].items():
            default = self._parameters[name].default
            if default is None or type(default) in (bool, int, float, str):
                schema["default"] = default
        self.output_schema = _output_schema(hints.get("return", Any))

    @unwatched
    def arguments(self, fields: Input) -> tuple[list[Any], dict[str, Any]]:
        """They share nothing with `fields`, so the function may change them."""
        try:
            named = self._adapter.validate_json(json.dumps(fields))
        except pydantic.ValidationError as error:
            first = error.errors()[0]
            if first["type"] == "value_error":  # One of the module's own classes refuses it.
                raise ValueError(first["ctx"]["error"]) from None
            raise Unsettled(f"gets what its hints rule out ({first['msg']})") from None
        only = (each for each in self._parameters.values() if each.kind is each.POSITIONAL_ONLY)
        return [named.pop(each.name, each.default) for each in only], named


def _field(parameter: inspect.Parameter, hints: dict[str, Any]) -> Any:
    name, variable = parameter.name, (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    optional = parameter.default is not parameter.empty
    if parameter.kind in variable:
        raise Unservable(f"it takes any number of arguments, as `{name}`")
    if name in hints and _describe(hint := _plain(hints[name])) is not None:
        return NotRequired[hint] if optional else hint
    if optional:
        return None
    if name not in hints:
        raise Unservable(f"`{name}` has no type hint")
    raise Unservable(f"JSON can't hold `{name}`, a {inspect.formatannotation(hints[name])}")


def _output_schema(hint: Any) -> dict[str, Any]:
    schema = _describe(_plain(hint))
    if schema is None:
        raise Unservable(f"JSON can't hold its result, a {inspect.formatannotation(hint)}")
    if '"uniqueItems": true' in json.dumps(schema):
        raise Unservable("it returns a set, which has no order to compare")
    return schema


def _record(name: str, fields: dict[str, Any]) -> Any:
    make: Any = typing_extensions.TypedDict
    return make(name, {key: hint for key, hint in fields.items() if hint is not None})


def _describe(hint: Any) -> dict[str, Any] | None:
    try:
        return _schema(pydantic.TypeAdapter(hint))
    except _UNKNOWN:
        return None


def _plain(hint: Any, within: tuple[Any, ...] = ()) -> Any:
    """The hint, with what pydantic doesn't know put in terms that it does."""
    origin, args = typing.get_origin(hint) or hint, typing.get_args(hint)
    if origin is np.ndarray or _is_array_alias(origin):
        return _array(args)
    if origin is Annotated:
        return Annotated[_plain(args[0], within), *args[1:]]
    if _is_record(hint) and hint not in within:
        hints = typing.get_type_hints(hint, include_extras=True)
        plain = {name: _plain(each, (*within, hint)) for name, each in hints.items()}
        if plain == hints and not typing.is_typeddict(hint):
            return hint
        built = pydantic.AfterValidator(lambda fields: hint(**fields))
        return Annotated[_record(hint.__name__, plain), built]
    if origin in (typing.Literal, collections.abc.Callable) or not args:
        return hint
    inner = tuple(_plain(each, within) for each in args)
    if origin in (*_ITERABLES, collections.abc.Iterator, collections.abc.Generator):
        items: Any = types.GenericAlias(list, inner[:1])
        return items if origin in _ITERABLES else Annotated[items, pydantic.AfterValidator(iter)]
    if inner == args:
        return hint
    origin = typing.Union if origin is types.UnionType else origin
    return origin[inner if len(inner) > 1 else inner[0]]


def _is_array_alias(hint: Any) -> bool:
    """`NDArray`, where numpy declares it with `type`."""
    return type(hint).__name__ == "TypeAliasType" and hint.__name__ == "NDArray"


def _is_record(hint: Any) -> bool:
    return typing.is_typeddict(hint) or (isinstance(hint, type) and dataclasses.is_dataclass(hint))


def _array(args: tuple[Any, ...]) -> Any:
    """Of one or two dimensions, unless the hint's shape says how many."""
    dtype = (typing.get_args(args[-1]) or args[-1:])[0] if args else float
    is_concrete = isinstance(dtype, type) and dtype in np.sctypeDict.values()
    dtype = np.dtype(dtype if is_concrete else int if "integer" in str(dtype) else float)
    item: Any = {"i": int, "u": int, "b": bool, "U": str}.get(dtype.kind, float)
    shape = typing.get_args(args[0]) if len(args) == 2 else ()
    lists: Any = list[item] | list[list[item]]
    if shape and ... not in shape:
        lists = item
        for _ in shape:
            lists = list[lists]
    return Annotated[lists, pydantic.AfterValidator(partial(_as_array, dtype))]


def _as_array(dtype: Any, items: Json) -> Any:
    return np.array(items, dtype)


class _Schemas(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def decimal_schema(self, schema: Any) -> dict[str, Any]:
        """Always text, with the bounds that a number would have."""
        number: dict[str, Any] = super().decimal_schema(schema)["anyOf"][0]
        return number | {"type": "string", "format": "decimal"}

    def dict_schema(self, schema: Any) -> dict[str, Any]:
        whole = schema.get("keys_schema", {}).get("type") == "int"
        names = {"propertyNames": {"pattern": INTEGER_KEY}} if whole else {}
        return super().dict_schema(schema) | names


def _schema(adapter: Any) -> dict[str, Any]:
    """With definitions written out in place, but for those that refer to themselves."""
    whole = adapter.json_schema(schema_generator=_Schemas)
    definitions, kept = whole.pop("$defs", {}), {}

    def written_out(part: Any, within: tuple[str, ...]) -> Any:
        if isinstance(part, list):
            return [written_out(each, within) for each in part]
        if not isinstance(part, dict):
            return part
        if isinstance(part.get("$ref"), str):
            name = part["$ref"].rpartition("/")[2]
            if name not in within:
                return written_out(definitions[name], (*within, name))
            kept.update(definitions)
        return {key: written_out(each, within) for key, each in part.items()}

    schema: dict[str, Any] = written_out(whole, ())
    schema.pop("title", None)
    return schema | ({"$defs": kept} if kept else {})
