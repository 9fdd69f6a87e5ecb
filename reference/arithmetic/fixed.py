"""A number as text with a fixed number of decimals."""

from reference.refusal import require
from reference.rules import Rules, Step


@Step
def decimals(rules: Rules, value: float, places: int) -> str:
    """The exact binary value, rounded with ties to even."""
    return format(value, f".{places}f")


def fixed(rules: Rules, value: float, places: int) -> str:
    require(places >= 0, f"places is negative: {places}")
    return decimals(rules, value, places)
