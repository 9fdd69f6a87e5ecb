"""Groups failures under the earliest operations that fail, since the later ones inherit them."""

from collections.abc import Mapping, Sequence

from conformance.result import CaseResult, Status, Step

_WRONG = (Status.DIFFER, Status.CRASHED, Status.TIMED_OUT)


def earliest(results: Sequence[CaseResult]) -> tuple[Step, ...]:
    failing = list(dict.fromkeys(r.case.op for r in results if r.status in _WRONG))
    if len(failing) < 2:
        return tuple(map(Step, failing))
    from conformance import bridge

    return group(failing, {name: op.uses for name, op in bridge.operations().items()})


def order_of_use(results: Sequence[CaseResult]) -> tuple[str, ...]:
    """Only the reference knows it, and loading that is not worth while unless a case fails."""
    if all(r.status.passes for r in results) or len({r.case.op for r in results}) < 2:
        return ()
    from conformance import bridge

    return tuple(bridge.operations())


def group(failing: Sequence[str], uses: Mapping[str, Sequence[str]]) -> tuple[Step, ...]:
    """`uses` lists each operation after those that it uses."""
    needs: dict[str, set[str]] = {}
    for op in (*uses, *failing):
        direct = uses.get(op, ())
        needs[op] = set(direct).union(*(needs[used] for used in direct))
    ordered = [op for op in needs if op in failing]
    return tuple(
        Step(op, tuple(later for later in ordered if op in needs[later]))
        for op in ordered
        if needs[op].isdisjoint(failing)
    )
