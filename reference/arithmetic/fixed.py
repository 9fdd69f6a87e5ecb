"""A number as text with a fixed number of decimals."""

from conformance.suite import Step, require


@Step
def decimals(value: float, places: int) -> str:
    """The exact binary value, rounded with ties to even."""
    return format(value, f".{places}f")


def fixed(value: float, places: int) -> str:
    require(places >= 0, f"places is negative: {places}")
    return decimals(value, places)
