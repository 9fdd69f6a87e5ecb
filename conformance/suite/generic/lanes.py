"""Sums in lanes, as vector instructions and unrolled loops take them.

The number of lanes is chosen for each place. How the lanes are joined, and where the terms go that
don't fill a last round, are two further choices, which hold at every place.
"""

from conformance.suite.deviation import deviation
from conformance.suite.generic.summation import Terms, Total, lane_totals, plain
from conformance.suite.steps import Step

WIDTHS = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
)
IN_A_LOOP = "Start at 0 and add from left to right, in a plain loop."
EXAMPLE = "four-lane-sum"


@Step
def join_lanes(lanes: list[Total]) -> Total:
    """The upper half is added to the lower while there are halves, and the rest in order."""
    while len(lanes) % 2 == 0:
        half = len(lanes) // 2
        lanes = [low + high for low, high in zip(lanes[:half], lanes[half:], strict=True)]
    return plain(lanes)


@Step
def add_tail(lanes: list[Total], tail: Terms) -> Total:
    return plain(tail, join_lanes(lanes))


def in_lanes(width: int, terms: Terms) -> Total:
    whole = len(terms) - len(terms) % width
    return add_tail(lane_totals(width, terms[:whole]), terms[whole:])


@deviation(
    "rounding",
    join_lanes,
    "Joins a sum's lanes from first to last, not half onto half.",
    IN_A_LOOP,
    shows_with=EXAMPLE,
)
def lanes_joined_in_order(lanes: list[Total]) -> Total:
    return plain(lanes)


@deviation(
    "rounding",
    join_lanes,
    "Joins a sum's neighbouring lanes in pairs, not half onto half.",
    IN_A_LOOP,
    shows_with=EXAMPLE,
)
def lanes_joined_in_pairs(lanes: list[Total]) -> Total:
    while len(lanes) > 1:
        lanes = [plain(lanes[i : i + 2]) for i in range(0, len(lanes), 2)]
    return lanes[0]


@deviation(
    "rounding",
    add_tail,
    "Adds a sum's last few terms to its first lane, before the lanes are joined.",
    IN_A_LOOP,
    shows_with=EXAMPLE,
)
def tail_in_first_lane(lanes: list[Total], tail: Terms) -> Total:
    return join_lanes([plain(tail, lanes[0]), *lanes[1:]])


@deviation(
    "rounding",
    add_tail,
    "Adds a sum's last few terms to a lane each, before the lanes are joined.",
    IN_A_LOOP,
    shows_with=EXAMPLE,
)
def tail_across_lanes(lanes: list[Total], tail: Terms) -> Total:
    return join_lanes([plain(tail[i : i + 1], lane) for i, lane in enumerate(lanes)])


@deviation(
    "rounding",
    add_tail,
    "Adds up a sum's last few terms by themselves, and then adds them to the joined lanes.",
    IN_A_LOOP,
    shows_with=EXAMPLE,
)
def tail_summed_apart(lanes: list[Total], tail: Terms) -> Total:
    return join_lanes(lanes) + plain(tail)


DEVIATIONS = (
    lanes_joined_in_order,
    lanes_joined_in_pairs,
    tail_in_first_lane,
    tail_across_lanes,
    tail_summed_apart,
)
