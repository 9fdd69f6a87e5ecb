"""What a report says of the cases that no deviation explains: rounding, or not, and what next."""

import math
import shlex
from collections.abc import Collection, Iterable, Sequence

from conformance.causes.explanation import Distance
from conformance.fixtures.case import Case
from conformance.reports.wording import counted, times
from conformance.result import PortResult
from conformance.values.bound import Unsure
from conformance.values.length import length_of

WITHIN = "Within the rounding bound"

LARGE = 600
"""A case with a longer input, as text, is shrunk before it is traced."""


def how_far(distances: Sequence[Distance], of_order: Collection[str], total: int) -> str:
    """One sentence on `total` unexplained cases. It is empty if none was measured.

    `of_order` are the ids of the cases that test order alone.
    """
    ordered = sum(each.case in of_order for each in distances)
    distances = [each for each in distances if each.case not in of_order]
    far = sorted(each.too_far for each in distances if math.isfinite(each.too_far))
    doubts = [each.doubt.reason for each in distances if each.doubt]
    exact = len(distances) - len(far) - len(doubts)
    choices, digits = doubts.count(Unsure.CHOICE), doubts.count(Unsure.DIGITS)

    def some(count: int, one: str, many: str) -> str:
        if count == total:
            return f"it {one}" if count == 1 else f"they {many}"
        return counted(count, one, many)

    parts = []
    if far:
        least, most = times(far[0]), times(far[-1])
        span = most if least == most else f"{least.removesuffix(' times')} to {most}"
        parts.append(f"{some(len(far), 'is', 'are')} {span} too far for rounding")
    if exact:
        parts.append(f"{some(exact, 'differs', 'differ')} where no rounding was found")
    if choices:
        what = "on a choice that rounding alone can turn, such as a tied split or a pivot"
        parts.append(f"{some(choices, 'rests', 'rest')} {what}")
    if digits:
        parts.append(f"{some(digits, 'has', 'have')} a value with under three sure digits")
    if ordered:
        parts.append(f"{some(ordered, 'tests', 'test')} only the order of operations")
    sentence = "; ".join(parts)
    return sentence and f"{sentence[0].upper()}{sentence[1:]}."


def trace_command(port: PortResult, case: Case, found: Iterable[str]) -> str:
    """`found` are deviations that the port is shown to have, and that the case meets."""
    options = port.trace_options or ()
    words = [word for name in found for word in ("--deviate", name)]
    is_live = "--" in options or "--port" in options
    words += ["--shrink"] * (is_live and length_of(case.input) > LARGE)
    return shlex.join(["conformance", "trace", case.id, *words, *options])
