"""The last home of a failing case: is what no deviation explains within the rounding bound?"""

import math
from collections.abc import Sequence

from conformance.causes.evidence import Evidence
from conformance.causes.explanation import Distance
from conformance.causes.inquiry import Inquiry
from conformance.comparison import differences
from conformance.ports.answer import Output
from conformance.progress import tracked
from conformance.rounding import bound_of
from conformance.suite import Suite


def distances(suite: Suite, inquiry: Inquiry, left: Sequence[Evidence]) -> list[Distance]:
    """Each is measured from the replay under the deviations that were accepted or found."""
    found = []
    for each in tracked(left, "bounding"):
        bound = bound_of(suite, each.case, inquiry.names())
        replay, given = inquiry.answer(each), each.whole.answer
        too_far = math.inf
        if isinstance(replay, Output) and isinstance(given, Output):
            gaps = differences(replay.value, given.value, each.whole.paths)
            too_far = max((bound.times_too_far(*gap) for gap in gaps), default=math.inf)
        found.append(Distance(each.case.id, too_far, bound.doubt, inquiry.met_by(each)))
    return found
