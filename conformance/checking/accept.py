"""Expected values recomputed under rounding deviations, so that a port's gate stays exact."""

from collections.abc import Sequence
from typing import NamedTuple

from conformance.comparison.walk import differences
from conformance.errors import ConformanceError
from conformance.fixtures.case import Case
from conformance.fixtures.ownership import agreeing_by_chance
from conformance.fixtures.selection import Chosen
from conformance.ports.answer import Output, Refusal
from conformance.progress import tracked
from conformance.suite import Suite
from conformance.suite.answering import gives_stored_answer, replayed, same_answer
from conformance.values import format_path

MOST_NAMED = 3


class Acceptance(NamedTuple):
    """`changed` are the ids of the `cases` that now expect something else."""

    cases: Sequence[Case]
    changed: frozenset[str]
    notes: tuple[str, ...]


def require_acceptable(suite: Suite, names: Sequence[str]) -> None:
    suite = suite.about(names=names)
    suite.rules(names)
    for deviation in map(suite.deviation, names):
        if not deviation.acceptable:
            raise ConformanceError(
                f"{deviation.name} is a {deviation.kind} deviation, and only rounding or a "
                f"convention can be accepted. Change the port: {deviation.fix}"
            )


def require_own_operations(suite: Suite, chosen: Chosen) -> None:
    for id, other in agreeing_by_chance(suite, chosen).items():
        raise ConformanceError(
            f'Deviations can\'t be accepted for "{id}": the reference does not give the stored '
            f'answer of "{other}", so that operation is another. Leave it out with --only, or use '
            "a tolerance instead."
        )


def require_replayable(suite: Suite, case: Case, what: str) -> None:
    if not gives_stored_answer(suite, case):
        raise ConformanceError(
            f'{what} can\'t be accepted for "{case.id}": the reference does not give '
            "its stored answer. Leave it out with --only, or use a tolerance instead."
        )


def recompute(
    suite: Suite, cases: Sequence[Case], names: Sequence[str], *, verify: bool
) -> Acceptance:
    """`verify` is for cases that may not come from the suite."""
    require_acceptable(suite, names)
    named = map(suite.about(names=names).deviation, names)
    conventions = [each.name for each in named if each.kind == "convention"]
    recomputed, changed, decisions = [], set(), []
    for case in tracked(cases, "recomputing"):
        if verify:
            require_replayable(suite, case, "Deviations")
        answer = replayed(suite, case, names)
        if not same_answer(case.answer, answer):
            changed.add(case.id)
            change = _beyond_digits(suite, case.answer, answer)
            if change and conventions:  # They are meant to change more than digits.
                change = _beyond_digits(suite, replayed(suite, case, conventions), answer)
            if change:
                decisions.append(f"{case.id} ({change})")
            case = case.expecting(answer)
        recomputed.append(case)
    note = f"The accepted deviations change more than digits in: {_first(decisions, '; ')}."
    return Acceptance(recomputed, frozenset(changed), (note,) if decisions else ())


def _beyond_digits(suite: Suite, stored: Output | Refusal, answer: Output | Refusal) -> str:
    if isinstance(answer, Refusal):
        return "" if isinstance(stored, Refusal) else "now refused"
    if isinstance(stored, Refusal):
        return "no longer refused"
    # A label, a count or a shape is chosen, not rounded, and so are the suite's `choices`.
    places = [
        format_path(path)
        for path, old, new in differences(stored.value, answer.value)
        if not type(old) is type(new) is float or (path and path[-1] in suite.choices)
    ]
    return _first(places, ", ")


def _first(items: Sequence[str], separator: str) -> str:
    more = f" and {len(items) - MOST_NAMED} more" if len(items) > MOST_NAMED else ""
    return separator.join(items[:MOST_NAMED]) + more
