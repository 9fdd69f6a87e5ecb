"""Comparison by value: which values differ, how far, and in what way."""

from conformance.comparison.tolerance import Tolerance
from conformance.comparison.verdict import Comparison, compare
from conformance.comparison.walk import Difference, count_differences, differences, same

__all__ = [
    "Comparison",
    "Difference",
    "Tolerance",
    "compare",
    "count_differences",
    "differences",
    "same",
]
