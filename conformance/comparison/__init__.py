"""Comparison by value: which values differ, how far, and in what way."""

from conformance.comparison.paths import Path, format_path, parse_path, pick
from conformance.comparison.tolerance import Tolerance
from conformance.comparison.verdict import Comparison, compare
from conformance.comparison.walk import same

__all__ = [
    "Comparison",
    "Path",
    "Tolerance",
    "compare",
    "format_path",
    "parse_path",
    "pick",
    "same",
]
