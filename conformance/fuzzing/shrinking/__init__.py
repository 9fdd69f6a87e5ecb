"""Inputs that are a step smaller or simpler than a given one, derived from its schema.

A candidate need not be valid: whoever tries it asks the reference first.
"""

from conformance.fuzzing.shrinking.cuts import smaller
from conformance.fuzzing.shrinking.values import Weight, merged, simpler, weight

__all__ = ["Weight", "merged", "simpler", "smaller", "weight"]
