"""Other ways to write the sign and the point of a rounded number.

The specified `fixed` has no step for the point. While rounding is a case's only step, any wrong
digit refutes a way of rounding that merely resembles the port's.
"""

from conformance.suite import Step, deviation

from ..arithmetic import fixed

LOCALE = "Format in a fixed locale, such as Locale.ROOT or CultureInfo.InvariantCulture."


@deviation(
    "convention",
    fixed.negative_zero,
    "Drops the minus sign when the digits are all 0: -0.001 gives 0.00.",
    "Write the sign whenever the value is below 0, and round its size.",
    "Java's BigDecimal",
)
def no_minus_zero(text: str) -> str:
    return text.removeprefix("-")


@deviation(
    "printing", fixed.decimals, "Writes a decimal comma, as its machine's locale asks.", LOCALE
)
def decimal_comma(value: float, places: int) -> str:
    return fixed.decimals.specified(value, places).replace(".", ",")


@Step
def localised(text: str) -> str:
    """What a library's formatter makes of the text that it has rounded."""
    return text


@deviation(
    "printing",
    localised,
    "Writes a decimal comma, as its machine's locale asks, and also rounds in another way.",
    LOCALE,
    "Java's String.format in a German locale",
    shows_with="shortest-digits-half-up",
)
def formatter_decimal_comma(text: str) -> str:
    return text.replace(".", ",")
