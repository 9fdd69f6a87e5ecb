"""The deviations that every suite has without declaring them."""

from collections.abc import Iterable, Iterator

from conformance.suite.deviation import Deviation
from conformance.suite.generic import lanes, printing, reading, sums
from conformance.suite.sums import Place


def deviations(declarations: Iterable[object]) -> Iterator[Deviation]:
    places = {each for each in declarations if isinstance(each, Place)}
    yield from reading.DEVIATIONS
    yield from printing.DEVIATIONS
    yield from sums.at_places(sorted(places, key=lambda place: place.name))
    if places:
        yield from lanes.DEVIATIONS
