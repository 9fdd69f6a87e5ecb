"""One call of a plain function: from JSON, under the guard, and back to JSON."""

import dataclasses
import math
import traceback
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from conformance.modules.places.place import Double
from conformance.modules.running.guard import Stopped, guarded
from conformance.suite.refusing import Refused, Unsettled
from conformance.values import Input, Json

if TYPE_CHECKING:
    from conformance.modules.hints import Signature


class Caller:
    """Raises `Refused` for a `ValueError`, and `Unsettled` for any other failure.

    `stopped` says what the guard has kept the function from doing, if anything.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.stopped = ""

    @cached_property
    def signature(self) -> "Signature":
        from conformance.modules.hints import Signature  # pydantic takes 0.1 s to load.

        return Signature(getattr(self.function, "specified", self.function))

    def call(self, fields: Input) -> Json:
        signature = self.signature
        try:
            with guarded():
                args, named = signature.arguments(fields)
                return as_json(self.function(*args, **named))
        except Stopped as stopped:
            self.stopped = str(stopped)
            raise Unsettled(self.stopped) from None
        except Refused:
            raise
        except ValueError as error:
            raise Refused(str(error).partition("\n")[0] or type(error).__name__) from None
        except (Exception, SystemExit) as error:
            raise Unsettled(f"raises {type(error).__name__}{self._line(error)}") from None

    def _line(self, error: BaseException) -> str:
        frames = traceback.walk_tb(error.__traceback__)
        module = getattr(self.function, "__module__", None)
        lines = [line for frame, line in frames if frame.f_globals.get("__name__") == module]
        return f" at line {lines[-1]}" if lines and not isinstance(error, RecursionError) else ""


def as_json(value: Any) -> Json:
    kind = type(value)
    if isinstance(value, float):
        if not math.isfinite(value):
            raise Unsettled("gives NaN" if math.isnan(value) else "gives an infinity")
        return float(value)
    if value is None or kind in (int, str, bool):
        return value
    if kind is Double:
        return int(Decimal(repr(float(value)))) if abs(value) < 10**21 else float(value)
    if isinstance(value, list | tuple | range | Iterator):
        return [as_json(item) for item in value]
    if isinstance(value, Mapping):
        return {_key(as_json(key)): as_json(item) for key, item in value.items()}
    if isinstance(value, np.ndarray | np.generic):
        return as_json(value.tolist())
    if isinstance(value, Enum):
        return as_json(value.value)
    if dataclasses.is_dataclass(value):
        return {each.name: as_json(getattr(value, each.name)) for each in dataclasses.fields(value)}
    if isinstance(value, complex | set | frozenset):
        raise Unsettled(f"gives a {'complex number' if isinstance(value, complex) else 'set'}")
    return _by_pydantic(value)


def _key(key: Json) -> str:
    return key if isinstance(key, str) else str(key).lower()


def _by_pydantic(value: Any) -> Json:
    """Dates, decimals and models."""
    from pydantic_core import PydanticSerializationError, to_jsonable_python

    try:
        return as_json(to_jsonable_python(value))
    except PydanticSerializationError:
        raise Unsettled(f"gives a {type(value).__name__}, which JSON can't hold") from None
