"""What every format says of an explanation: as much as was shown, and no more."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from conformance.reports.text import inline, passage
from conformance.reports.wording import counted, listed
from conformance.result import Cause, Explanation, PortResult

State: TypeAlias = Literal["confirmed", "suggested", "partial", "unknown", "unsteady"]

_ALTERNATIVES = 4
_ADVICE = {
    "logic": "Change the port: other logic gives other results, so it can't be accepted.",
    "printing": "Where the cause is printing, fix the printing, leave the arithmetic alone.",
}


@dataclass(frozen=True, slots=True)
class Habit:
    """One cause. `support` gives its kind and how many values it rests on."""

    name: str
    support: str
    description: str
    fix: str


@dataclass(frozen=True, slots=True)
class Account:
    """An explanation in words. `options`, if any, completes `advice` and is meant to be copied."""

    state: State
    headline: str
    habits: tuple[Habit, ...]
    remarks: tuple[str, ...]
    advice: str
    options: str


def state(explanation: Explanation) -> State:
    if explanation.unsteady:
        return "unsteady"
    if explanation.unexplained:
        return "partial" if explanation.causes else "unknown"
    if explanation.confirmed:
        return "confirmed"
    return "suggested" if explanation.causes else "unknown"


def account(port: PortResult) -> Account | None:
    found = port.explanation
    if found is None:
        return None
    advice, options = _advice(found)
    habits = tuple(map(_habit, found.causes))
    return Account(state(found), _headline(found), habits, _remarks(found), advice, options)


def _headline(found: Explanation) -> str:
    names = ", ".join(inline(cause.deviation.name) for cause in found.causes)
    kinds = sorted({cause.deviation.kind for cause in found.causes})
    causes = f"{names} ({listed(kinds)}{' only' * (len(kinds) == 1)})"
    answers = "the 1 answer" if found.answers == 1 else f"all {found.answers:,} answers"
    match state(found):
        case "confirmed" if not names:
            return f"The reference with no deviation reproduces {answers}."
        case "confirmed":
            return f"Cause, confirmed on {answers}: {causes}"
        case "suggested":
            return f"Possible cause, not confirmed: {causes}"
        case "partial":
            return f"No known cause fits every answer. A partial fit, not confirmed: {names}"
        case "unknown":
            return "No known cause fits these answers."
        case "unsteady":
            cases = listed(found.unsteady, 3)
            return f"No cause is confirmed: a second run gave other answers to {cases}."


def _habit(cause: Cause) -> Habit:
    deviation = cause.deviation
    support = f"{deviation.kind}, rests on {counted(cause.values, 'value')}"
    return Habit(
        inline(deviation.name), support, passage(deviation.description), passage(deviation.fix)
    )


def _remarks(found: Explanation) -> tuple[str, ...]:
    remarks = []
    if found.alternatives:
        sets = [" + ".join(names) for names in found.alternatives]
        rest = len(sets) - _ALTERNATIVES
        others = "; or ".join(map(inline, sets[:_ALTERNATIVES]))
        remarks.append(f"Fits as well: {others}{f'; or {rest:,} more' * (rest > 0)}.")
    if found.unexplained and found.explained:
        remarks.append(f"Reproduced: every answer to {listed(found.explained)}.")
    if found.unexplained:
        cases = counted(len(found.unexplained), "case")
        smallest = " the smallest" * (len(found.unexplained) > 1)
        remarks.append(f"Not explained: {cases},{smallest} {inline(found.unexplained[0])}.")
    if found.causes:
        reproduced = counted(found.values, "differing value")
        remarks.append(
            f"This reproduces {reproduced}. Habits that don't show on these cases aren't listed."
        )
    return (*remarks, *map(passage, found.notes))


def _advice(found: Explanation) -> tuple[str, str]:
    kinds = {cause.deviation.kind for cause in found.causes}
    match state(found):
        case "unsteady":
            return "Look for hash order, threads or an unseeded generator in the port.", ""
        case "suggested":
            return (
                "So few numbers can fit by chance. "
                "Check per-fold scores or the small cases to confirm it."
            ), ""
        case "partial" | "unknown":
            return "", ""
    if kinds == {"rounding"}:
        options = " ".join(f"--accept {inline(cause.deviation.name)}" for cause in found.causes)
        return "Change the port, or keep it and stay exact:", options
    if kinds == {"printing"}:
        return "The values were right: fix the printing, leave the arithmetic alone.", ""
    return " ".join(words for kind, words in _ADVICE.items() if kind in kinds), ""
