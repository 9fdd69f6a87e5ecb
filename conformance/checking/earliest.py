"""Groups failures under the earliest operations that fail, since the later ones inherit them."""

from collections.abc import Collection, Iterator, Sequence

from conformance.causes.explanation import Explanation
from conformance.result import CaseResult, EarliestFailure, Status
from conformance.suite import Suite

_WRONG = (Status.DIFFER, Status.CRASHED, Status.TIMED_OUT)


def earliest(
    suite: Suite, results: Sequence[CaseResult], explanation: Explanation | None = None
) -> tuple[EarliestFailure, ...]:
    """A wrong refusal or form is inherited by nothing. An explanation shows what else is."""
    wrong = {r.case.id: r.case.op for r in results if r.status in _WRONG and r.form is None}
    failing = dict.fromkeys(wrong.values())
    if len(failing) < 2:
        return tuple(map(EarliestFailure, failing))
    groups = [set(failing)] if explanation is None else _sharing_a_cause(wrong, explanation)
    users: dict[str, set[str]] = {}
    for group in groups:
        for op in (op for op in group if suite.built_on(op).isdisjoint(group)):
            users.setdefault(op, set()).update(o for o in group if op in suite.built_on(o))
    order = list(dict.fromkeys((*suite.operations, *failing)))
    return tuple(
        EarliestFailure(op, tuple(sorted(users[op], key=order.index)))
        for op in sorted(users, key=order.index)
    )


def _sharing_a_cause(ops: dict[str, str], found: Explanation) -> Iterator[Collection[str]]:
    def of(ids: Collection[str]) -> set[str]:
        return {ops[id] for id in ids if id in ops}

    yield from (of(cause.cases) for cause in found.causes)
    yield from ({op, *of(each.cases)} for each in found.inherited for op in each.ops)
    homes = [cause.cases for cause in found.causes]
    homes += [each.cases for each in found.inherited] + [each.cases for each in found.forms]
    yield from ({op} for op in of(set(ops).difference(*homes)))


def order_of_use(suite: Suite, results: Sequence[CaseResult]) -> tuple[str, ...]:
    """Only the suite knows it, and loading that is not worth while unless a case fails."""
    if all(r.status.passes for r in results) or len({r.case.op for r in results}) < 2:
        return ()
    return tuple(suite.operations)
