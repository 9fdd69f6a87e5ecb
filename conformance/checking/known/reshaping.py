"""Known flaws of form, as changes to the expected output. So the rest is compared as ever."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from conformance.causes.explanation import Form
from conformance.checking.form import column_order, sort_out
from conformance.comparison import count_differences
from conformance.fixtures.case import Case
from conformance.values import Json

FORMS = (
    Form.MISSING_FIELD,
    Form.EMPTY_LEFT_OUT,
    Form.NULL_FOR_EMPTY,
    Form.NUMBER_AS_TEXT,
    Form.MISSING_LINES,
    Form.COLUMN_ORDER,
)
"""An extra field is not among them: only a pin can hold its value."""


@dataclass(frozen=True, slots=True)
class Reshaping:
    """What a port does to a `field`, wherever an output has it.

    A text lacks its last `lines`. A table has the expected columns in this `order`.
    """

    fails: Form
    field: str = ""
    lines: int = 0
    order: tuple[int, ...] = ()

    def apply(self, value: Json, key: str = "") -> Json:
        """`key` is the last one on the way to the value."""
        if key == self.field and (changed := self._changed(value)) is not value:
            return changed
        if type(value) is list:
            return [self.apply(item, key) for item in value]
        if type(value) is dict:
            return {k: self.apply(v, k) for k, v in value.items() if not self._leaves_out(k, v)}
        return value

    def _leaves_out(self, key: str, value: Json) -> bool:
        return key == self.field and (
            self.fails is Form.MISSING_FIELD or (self.fails is Form.EMPTY_LEFT_OUT and not value)
        )

    def _changed(self, value: Json) -> Json:
        match self.fails:
            case Form.NULL_FOR_EMPTY if value in ([], {}):
                return None
            case Form.NUMBER_AS_TEXT if type(value) in (int, float):
                return str(value)
            case Form.MISSING_LINES if type(value) is str:
                return "".join(value.splitlines(keepends=True)[: -self.lines])
            case Form.COLUMN_ORDER if type(value) is list and all(map(self._is_row, value)):
                return [[row[column] for column in self.order] for row in value]
        return value

    def _is_row(self, value: Json) -> bool:
        return type(value) is list and len(value) == len(self.order)


def reshaped(case: Case, reshapings: Iterable[Reshaping]) -> Case:
    for each in reshapings:
        case = replace(case, expected=each.apply(case.expected))
    return case


def suggested(expected: Json, actual: Json) -> Iterator[Reshaping]:
    """The reshapings that an output seems to show."""
    for form, field in sorted(sort_out(expected, actual).flaws):
        wanted, given = (v.get(field) if type(v) is dict else v for v in (expected, actual))
        if form is Form.COLUMN_ORDER:
            if places := column_order(wanted, given):
                yield Reshaping(form, field, order=tuple(map(places.index, range(len(places)))))
        elif form is Form.MISSING_LINES:
            if type(wanted) is type(given) is str:
                lines = len(wanted.splitlines()) - len(given.splitlines())
                yield Reshaping(form, field, lines=max(lines, 1))
        elif form in FORMS:
            yield Reshaping(form, field)


def nearest(expected: Json, actual: Json, choices: Iterable[Reshaping]) -> list[Reshaping]:
    """For each field, the first of the choices that brings `expected` nearest, if any does."""
    by_field = defaultdict(list)
    for choice in choices:
        by_field[choice.field].append(choice)
    chosen = []
    for rivals in by_field.values():
        outputs = [expected, *(each.apply(expected) for each in rivals)]
        distances = [count_differences(output, actual) for output in outputs]
        if best := distances.index(min(distances)):
            chosen.append(rivals[best - 1])
            expected = outputs[best]
    return chosen
