"""The comparison as an assertion, for tests written in Python."""

from collections.abc import Sequence

from conformance.comparison.pair import Terms, judge_alone
from conformance.comparison.tolerance import Limit, Tolerance
from conformance.formats import Document
from conformance.reports.observations import observations
from conformance.reports.terminal import describe
from conformance.values.objects import as_json_pair


def assert_agree(
    expected: object,
    actual: object,
    *,
    max_ulps: Limit = None,
    rtol: Limit = None,
    atol: Limit = None,
    fields: str | Sequence[str] = (),
    ignore: str | Sequence[str] = (),
) -> None:
    """Raise AssertionError, with the differing digits marked, unless two values agree.

    Takes what JSON can hold, tuples, dataclasses, `Decimal`, complex numbers, and numpy and pandas
    objects with their labels. A tolerance is one bound, or a dict of bounds by path.

    >>> assert_agree({"mean": 1}, {"mean": 1.0})
    >>> assert_agree([0.3], [0.1 + 0.2], max_ulps=1)
    >>> assert_agree({"mean": 1, "time": 2}, {"mean": 1.1}, rtol={"mean": 0.2}, ignore="time")
    """
    __tracebackhide__ = True
    tolerance = Tolerance.of(max_ulps, rtol, atol, ignore)
    wanted, got = as_json_pair(expected, actual, lambda path: not tolerance.at(path).has_room)
    terms = Terms(tolerance, [fields] if isinstance(fields, str) else fields)
    result = judge_alone("the expected value", Document(wanted), Document(got), terms)
    if not result.status.passes:
        raise AssertionError("\n".join([describe(result), *observations([result])]))
