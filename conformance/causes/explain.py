"""Explains a port's failing cases, by replaying the suite under known deviations."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from conformance.causes.explanation import Explanation, Form
from conformance.causes.homes import form_findings, homes
from conformance.causes.inquiry import Answered, Inquiry
from conformance.checking.form import Flaw
from conformance.comparison.walk import count_differences
from conformance.errors import ConformanceError
from conformance.fixtures.case import Case
from conformance.fixtures.selection import has_field
from conformance.ports.answer import Answer, Malformed, Output, Refusal, Transcript, Unsupported
from conformance.suite import Suite
from conformance.suite.answering import describes
from conformance.values import Path

SECONDS = 0.6
"""Processor time for the search among several changes at once, on top of trying each alone."""
MOST_ASKED_AGAIN = 100


def explain(
    suite: Suite,
    answered: Sequence[tuple[Case, Answer]],
    *,
    fields: Sequence[Path] = (),
    accepted: Sequence[str] = (),
    failing: Collection[str] | None = None,
    foreign: bool = True,
    ask_again: Callable[[Sequence[Case]], Transcript] | None = None,
    seconds: float = SECONDS,
    allowed: Collection[Form] = (),
) -> Explanation | None:
    """None if the suite can replay none of the cases.

    Every answer is evidence, but only the `failing` ids get a home: by default, those whose answer
    isn't the stored one. `accepted` are the deviations that the port is said to have. `foreign`
    cases may expect what the suite doesn't give. `ask_again` puts more cases to a live port.
    The `allowed` differences of form are no findings.
    """
    said = [(case, given) for case, given in answered if isinstance(given, Output | Refusal)]
    suite = suite.about({case.op for case, _ in said}, accepted)
    if failing is None:
        failing = {case.id for case, given in answered if _differ(case, case.answer, given, fields)}
    ask = ask_again and partial(_answers, ask_again)
    wrong = [(case, given) for case, given in said if case.id in failing]
    own = [(case, given) for case, given in said if not foreign or describes(suite, case)]
    if ask and (unsteady := _unsteady(wrong[:MOST_ASKED_AGAIN], ask, fields)):
        return Explanation(
            False, unexplained=tuple(case.id for case, _ in wrong), unsteady=unsteady
        )
    malformed = [c.id for c, given in answered if c.id in failing and isinstance(given, Malformed)]
    inquiry = Inquiry(suite, own, fields, accepted)
    if foreign:
        inquiry.keep_the_suites_own()
    if wrong and not inquiry.checked:
        return None
    inquiry.search(failing, ask, seconds)
    found = homes(suite, inquiry, failing, ask, allowed)
    known = {each.case.id for each in inquiry.checked}
    others = [case.id for case, _ in wrong if case.id not in known]
    lacking = [c for c, given in answered if c.id in failing and isinstance(given, Unsupported)]
    notes = [f"Cases that are not the reference's can't be replayed: {len(others)}."] * bool(others)
    return replace(
        found,
        confirmed=found.confirmed and not others and not malformed,
        forms=(
            *found.forms,
            *form_findings({c.id: (c, {Flaw(Form.UNSUPPORTED)}) for c in lacking}),
        ),
        unexplained=(*found.unexplained, *others, *malformed),
        notes=(*found.notes, *notes),
    )


def _differ(case: Case, one: Answer, other: Answer, fields: Sequence[Path]) -> bool:
    if isinstance(one, Output) and isinstance(other, Output):
        present = [path for path in fields if has_field(case, path)]
        return bool(count_differences(one.value, other.value, present))
    return type(one) is not type(other)


def _answers(ask: Callable[[Sequence[Case]], Transcript], cases: Sequence[Case]) -> Answered:
    """Whatever goes wrong here costs only evidence."""
    try:
        answers = ask(cases).answers if cases else {}
    except ConformanceError:
        return []
    pairs = ((case, answers.get(case.id)) for case in cases)
    return [(case, given) for case, given in pairs if isinstance(given, Output | Refusal)]


def _unsteady(
    first: Answered, ask: Callable[[Sequence[Case]], Answered], fields: Sequence[Path]
) -> tuple[str, ...]:
    before = {case.id: given for case, given in first}
    again = ask([case for case, _ in first])
    return tuple(case.id for case, given in again if _differ(case, before[case.id], given, fields))
