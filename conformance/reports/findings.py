"""The sentences about failing cases that no deviation accounts for. Each is said once."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from conformance.causes.explanation import Explanation, Form, FormFinding
from conformance.reports.wording import counted, listed


class Finding(NamedTuple):
    """What is the matter with some `cases`, and what to do about it."""

    label: str
    extent: str
    remedy: str
    cases: tuple[str, ...]


_FORMS = {
    Form.MALFORMED: ("Not an answer", 'Give either "output" or "error".'),
    Form.REFUSED: ("Refused, though valid", "Answer it."),
    Form.MISSING_FIELD: ("Missing", "Add it to the output."),
    Form.EXTRA_FIELD: ("Not in the specification", "Leave it out of the output."),
    Form.EMPTY_LEFT_OUT: (
        "Left out when 0 or empty",
        "Write every key: in Go, drop omitempty.",
    ),
    Form.NULL_FOR_EMPTY: (
        "Null in place of empty",
        "Start from an empty list or map: Go writes a nil slice as null.",
    ),
    Form.NUMBER_AS_TEXT: ("Numbers written as text", "Keep each value's JSON type."),
    Form.RESPELT_NUMBER: (
        "Numbers spelt another way",
        "Write the exact digits in full.",
    ),
    Form.MISSING_LINES: ("Last lines missing", "Print the rest."),
    Form.COLUMN_ORDER: ("Columns in another order", "Use the specification's order."),
    Form.NOT_REFUSED: ("Not refused", "Answer with an error."),
}
"""Unsupported cases are not here, since they are counted with or without an explanation."""


def about_form(found: Explanation) -> Iterator[Finding]:
    for form, (label, remedy) in _FORMS.items():
        if alike := [each for each in found.forms if each.form is form]:
            cases = tuple(dict.fromkeys(id for each in alike for id in each.cases))
            yield Finding(label, _extent(form, alike, len(cases)), remedy, cases)


def inherited(found: Explanation) -> Iterator[Finding]:
    for each in found.inherited:
        label = f"Right, given your own {each.given or listed(each.ops)}"
        label += f", from your {listed(each.ops)}" * bool(each.given)
        yield Finding(label, counted(len(each.cases), "case"), "", each.cases)


def _extent(form: Form, alike: Sequence[FormFinding], count: int) -> str:
    if form is Form.NOT_REFUSED:
        return counted(count, "invalid input")
    fields = list(dict.fromkeys(field for each in alike for field in each.fields if field))
    ops = list(dict.fromkeys(each.op for each in alike))
    cases = counted(count, "case") + f" of {listed(ops, 4)}" * (len(ops) > 1)
    return f"{listed(fields, 4)}, in {cases}" if fields else cases
