"""A sum and a mean."""

from . import refusals


def total(terms: list[float]) -> float:
    result = 0.0
    for term in terms:
        result += term
    return result


def mean(terms: list[float]) -> float:
    refusals.require(terms, "there is no data")
    return total(terms) / len(terms)
