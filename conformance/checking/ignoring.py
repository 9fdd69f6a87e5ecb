"""What `ignore` and the tolerances for paths mean for the cases of a check."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from conformance.comparison import Tolerance, differences
from conformance.comparison.reach import Reach, nothing_left
from conformance.fixtures import Chosen, Selection, files_of
from conformance.fixtures.case import Case
from conformance.ports.answer import Answer, Output
from conformance.ports.port import Port
from conformance.values import Absent, Json, Path
from conformance.values.wildcards import beyond, children, has, leaves_something, matches, outside


def without_ignored(chosen: Chosen, tolerance: Tolerance) -> Chosen:
    """A case of which nothing is left to compare is left out, not passed."""
    if not tolerance.ignore:
        return chosen
    outputs = [case for case in chosen.cases if case.refuses is None]
    void = {
        case.id
        for case in outputs
        if not leaves_something(case.expected, chosen.fields, tolerance.ignored)
    }
    names = ", ".join(tolerance.ignore)
    if void and len(void) == len(outputs):
        raise nothing_left(tolerance.ignore)
    left_out = f" Left out: {len(void)} case{'s' * (len(void) > 1)} with nothing else."
    return replace(
        chosen,
        cases=tuple(case for case in chosen.cases if case.id not in void),
        others=chosen.others | void,
        notes=(*chosen.notes, f"Ignored: {names}.{left_out * bool(void)}"),
    )


def require_used(
    port: Port, selection: Selection, cases: Iterable[Case], answers: Iterable[Answer | None]
) -> None:
    """The paths of a configured port serve all its cases, whichever are selected today."""

    def outputs() -> Iterator[Json]:
        yield from (case.expected for case in cases)
        yield from (each.value for each in answers if type(each) is Output)
        for file in (
            files_of(port.suite, selection.fixtures or port.fixtures) if port.config else ()
        ):
            yield from (case.expected for case in file.cases)

    reach = Reach(port.tolerance)
    for output in takewhile(lambda _: reach, outputs()) if reach else ():
        reach.see(output)
    reach.require_all("the outputs of the cases")


def for_search(
    answered: Sequence[tuple[Case, Answer]], fields: Sequence[Path], tolerance: Tolerance
) -> tuple[list[tuple[Case, Answer]], list[Path]]:
    """The answers and the fields for the search for a cause, which knows nothing of `ignore`."""
    pruned = [(case, _without_extras(case, answer, tolerance)) for case, answer in answered]
    return pruned, _compared([case for case, _ in answered], fields, tolerance)


def _compared(cases: Sequence[Case], fields: Sequence[Path], tolerance: Tolerance) -> list[Path]:
    """The compared parts, without wildcards. Empty for all."""
    outputs = [case.expected for case in cases if case.refuses is None]
    parts = [found for value in outputs for field in fields for found in matches(field, value)]
    if not parts and any(has(value, each) for value in outputs for each in tolerance.ignored):
        parts = [((step,), part) for value in outputs for step, part in children(value)]
    kept = (outside(part, beyond(tolerance.ignored, path), path) for path, part in parts)
    return list(dict.fromkeys(path for paths in kept for path in paths))


def _without_extras(case: Case, answer: Answer, tolerance: Tolerance) -> Answer:
    """The answer without the ignored keys that the port has added."""
    if not (tolerance.ignore and isinstance(answer, Output)):
        return answer
    value = answer.value
    for path, wanted, _ in differences(case.expected, answer.value):
        if wanted is Absent.ABSENT and tolerance.ignores(path):
            value = _without(value, path)
    return Output(value)


def _without(value: Json, path: Path) -> Json:
    copy = value.copy()
    if path[1:]:
        copy[path[0]] = _without(value[path[0]], path[1:])
    else:
        del copy[path[0]]
    return copy
