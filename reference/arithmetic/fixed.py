"""A number as text with a fixed number of decimals."""

from conformance.suite import Step, require


@Step
def decimals(value: float, places: int) -> str:
    """The exact binary value, rounded with ties to even."""
    return format(value, f".{places}f")


@Step
def negative_zero(text: str) -> str:
    """A negative value keeps its sign when its digits are all 0."""
    return text


def fixed(value: float, places: int) -> str:
    require(places >= 0, f"places is negative: {places}")
    text = decimals(value, places)
    return negative_zero(text) if text.rstrip("0.,") == "-" else text
