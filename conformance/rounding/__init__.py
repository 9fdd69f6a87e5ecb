"""What rounding can do to a case: its bound, and its exact answer. This loads numpy."""

from conformance.rounding.bound import bound_of, exact_answer, likely_errors

__all__ = ["bound_of", "exact_answer", "likely_errors"]
