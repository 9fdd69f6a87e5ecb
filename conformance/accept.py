"""Expected values recomputed under rounding deviations, so that a port's gate stays exact."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from conformance import bridge
from conformance.answer import Output, Refusal
from conformance.case import Case, Json
from conformance.comparison import Path, format_path
from conformance.errors import ConformanceError
from conformance.progress import progress
from conformance.witness import differences, expected_answer

MOST_PLACES = 3


@dataclass(frozen=True, slots=True)
class Acceptance:
    """`changed` are the ids of the `cases` that now expect something else."""

    cases: tuple[Case, ...]
    changed: tuple[str, ...]
    notes: tuple[str, ...]


def require_acceptable(names: Sequence[str]) -> None:
    bridge.require_compatible(names)
    for name in names:
        deviation = bridge.deviations()[name]
        if deviation.kind != "rounding":
            raise ConformanceError(
                f"{name} is a {deviation.kind} deviation, and only rounding can be accepted. "
                f"Change the port: {deviation.fix}"
            )


def recompute(cases: Sequence[Case], names: Sequence[str], *, verify: bool) -> Acceptance:
    """`verify` is for cases that may not come from the reference."""
    require_acceptable(names)
    recomputed, changed, decisions = [], [], []
    with progress(len(cases), "recomputing") as advance:
        for case in cases:
            stored = expected_answer(case)
            if verify and (not bridge.knows(case) or differences(stored, _answer(case), ())):
                raise ConformanceError(
                    f'Deviations can\'t be accepted for "{case.id}": the reference does not give '
                    "its stored answer. Leave it out with --only, or use a tolerance instead."
                )
            answer = _answer(case, names)
            if differences(stored, answer, ()):
                changed.append(case.id)
                if change := _beyond_digits(stored, answer):
                    decisions.append(f"{case.id} ({change})")
                case = _expecting(case, answer)
            recomputed.append(case)
            advance(1)
    note = f"The accepted deviations change more than digits in: {'; '.join(decisions)}."
    return Acceptance(tuple(recomputed), tuple(changed), (note,) if decisions else ())


def _answer(case: Case, names: Sequence[str] = ()) -> Output | Refusal:
    answer = bridge.answer(case, names)
    assert isinstance(answer, Output | Refusal)
    return answer


def _expecting(case: Case, answer: Output | Refusal) -> Case:
    if isinstance(answer, Refusal):
        return replace(case, expected=None, refuses=answer.text)
    return replace(case, expected=answer.value, refuses=None)


def _beyond_digits(stored: Output | Refusal, answer: Output | Refusal) -> str:
    if isinstance(answer, Refusal):
        return "now refused"
    if isinstance(stored, Refusal):
        return "no longer refused"
    places = [format_path(path) for path in _decisions(stored.value, answer.value, ())]
    more = f" and {len(places) - MOST_PLACES} more" if len(places) > MOST_PLACES else ""
    return ", ".join(places[:MOST_PLACES]) + more


def _decisions(old: Json, new: Json, path: Path) -> Iterator[Path]:
    """Where a label, a count, a shape or a threshold changes. Those are chosen, not rounded."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in old:
            yield from _decisions(old[key], new[key], (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for i, pair in enumerate(zip(old, new, strict=True)):
            yield from _decisions(*pair, (*path, i))
    elif old != new and (path[-1:] == ("threshold",) or not type(old) is type(new) is float):
        yield path
