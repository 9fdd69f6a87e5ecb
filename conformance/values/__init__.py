"""JSON values, the places inside them, and the distance between two numbers."""

from conformance.values.paths import format_path, parse_path, pick
from conformance.values.types import Absent, Input, Json, Path

__all__ = ["Absent", "Input", "Json", "Path", "format_path", "parse_path", "pick"]
