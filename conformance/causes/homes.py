"""Gives each failing case its home, once the set of deviations is found."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

from conformance.causes.evidence import Evidence
from conformance.causes.explanation import Cause, Explanation, Form, FormFinding, Inherited
from conformance.causes.inheritance import blame_earlier
from conformance.causes.inquiry import Answered, Inquiry
from conformance.causes.rounding import distances
from conformance.checking.form import Flaw, is_respelt, sort_out
from conformance.fixtures.case import Case
from conformance.ports.answer import Output, Refusal
from conformance.suite import OwnResult, Suite


def homes(
    suite: Suite,
    inquiry: Inquiry,
    failing: Collection[str],
    ask: Callable[[Sequence[Case]], Answered] | None,
    allowed: Collection[Form],
) -> Explanation:
    wrong = [each for each in inquiry.checked if each.case.id in failing]
    flaws: dict[Evidence, Collection[Flaw]] = {
        each: [flaw for flaw in _flaws(inquiry, each) if flaw.form not in allowed] for each in wrong
    }
    reproduced = [each for each in wrong if inquiry.reproduces(each) and not flaws[each]]
    causes = tuple(_causes(inquiry, wrong))
    refuted = inquiry.dropped()
    left = [each for each in wrong if not inquiry.reproduces(each)]
    blamed = _blamed(suite, inquiry, [each for each in left if each.case.refuses is None], ask)
    formed = {e.case.id: (e.case, flaws[e]) for e in wrong if flaws[e] and e.case.id not in blamed}
    homeless = [each for each in left if each.case.id not in {*blamed, *formed}]
    measured = distances(suite, inquiry, homeless)
    rounding = [each.case for each in measured if each.too_far <= 1]
    unexplained = [each for each in homeless if each.case.id not in rounding]
    inherited = defaultdict(list)
    for id in (each.case.id for each in left if each.case.id in blamed):
        inherited[blamed[id]].append(id)
    open_ops = {each.case.op for each in wrong if each not in reproduced}
    notes = []
    if any(inquiry.cut_short(op) for op in {each.case.op for each in homeless}):
        notes.append("The search stopped at its limit, so a larger set may still fit.")
    return Explanation(
        confirmed=all(map(inquiry.reproduces, inquiry.checked))
        and not open_ops
        and all(cause.confirmed for cause in causes),
        causes=causes,
        alternatives=inquiry.alternatives([cause.deviation for cause in causes]),
        unexplained=tuple(each.case.id for each in unexplained),
        explained=tuple(dict.fromkeys(e.case.op for e in reproduced if e.case.op not in open_ops)),
        answers=len(inquiry.checked),
        values=sum(each.differing for each in reproduced),
        notes=tuple(notes),
        forms=tuple(form_findings(formed)),
        inherited=tuple(replace(each, cases=tuple(ids)) for each, ids in inherited.items()),
        refuted=refuted,
        rounding=tuple(rounding),
        distances=tuple(each for each in measured if each.too_far > 1),
    )


def _causes(inquiry: Inquiry, wrong: Sequence[Evidence]) -> Iterator[Cause]:
    for suspect in sorted(inquiry.suspects, key=lambda each: each.deviation.name):
        resting = {e: [clue for clue in e.clues if clue in suspect.support] for e in wrong}
        resting = {each: clues for each, clues in resting.items() if clues}
        if resting:
            values = sum(
                min(each.differing or 1, sum(len(suspect.moved(clue)) for clue in clues))
                for each, clues in resting.items()
            )
            cases = tuple(each.case.id for each in resting if inquiry.reproduces(each))
            lines = () if suspect.deviation.where else suspect.lines
            yield Cause(suspect.deviation, values, inquiry.confirms(suspect), cases, lines)


def _flaws(inquiry: Inquiry, evidence: Evidence) -> Collection[Flaw]:
    """The flaws of form that are all that is wrong with an answer, under the set that was found."""
    whole = evidence.whole
    if inquiry.reproduces(evidence) and not whole.flawed:
        return ()
    if not whole.has_values:
        valid = evidence.case.refuses is None
        as_stored = valid != isinstance(whole.answer, Refusal)
        return () if as_stored else [Flaw(Form.REFUSED if valid else Form.NOT_REFUSED)]
    replayed = inquiry.answer(evidence)
    if not (isinstance(replayed, Output) and isinstance(whole.answer, Output)):
        return ()
    flaws, left = sort_out(replayed.value, whole.answer.value, whole.paths)
    if not all(is_respelt(wanted, given) for _, wanted, given in left):
        return ()
    return flaws | {Flaw(Form.RESPELT_NUMBER)} if left else flaws


def form_findings(flawed: dict[str, tuple[Case, Collection[Flaw]]]) -> Iterator[FormFinding]:
    every = {(case.op, flaw) for case, flaws in flawed.values() for flaw in flaws}
    ids: dict[tuple[Form, str], list[str]] = defaultdict(list)
    fields: dict[tuple[Form, str], set[str]] = defaultdict(set)
    for case, flaws in flawed.values():
        for form, field in sorted(flaws):
            # A field that is missing whatever its value is not left out for being empty.
            if form is Form.EMPTY_LEFT_OUT and (case.op, (Form.MISSING_FIELD, field)) in every:
                form = Form.MISSING_FIELD
            ids[form, case.op].append(case.id)
            fields[form, case.op] |= {field} - {""}
    for key in ids:
        yield FormFinding(*key, tuple(dict.fromkeys(ids[key])), tuple(sorted(fields[key])))


def _blamed(
    suite: Suite,
    inquiry: Inquiry,
    left: Sequence[Evidence],
    ask: Callable[[Sequence[Case]], Answered] | None,
) -> dict[str, Inherited]:
    """An operation that the port is shown to have right is never blamed."""
    tested = [each for each in inquiry.evidence if each.case.refuses is None]
    faulty = {each.case.op for each in tested if each.flaws or not inquiry.reproduces(each)}
    untested = {*suite.operations} - {each.case.op for each in tested}
    shown = {each: own for each in left if (own := _right_given_its_own(inquiry, each))}
    blamed = {
        each.case.id: Inherited((own.op,), ())
        for each, own in shown.items()
        if own.op in faulty | untested and not own.rounded
    }
    rest = [each for each in left if each.case.id not in blamed]
    earlier = blame_earlier(suite, inquiry.rules(), rest, faulty, inquiry.evidence, ask)
    # This says the least: the rounded result itself may be wrong for a reason of its own.
    weakly = {
        each.case.id: Inherited((own.op,), (), own.rounded)
        for each, own in shown.items()
        if own.op in faulty
    }
    return weakly | blamed | {id: Inherited(ops, ()) for id, ops in earlier.items()}


def _right_given_its_own(inquiry: Inquiry, evidence: Evidence) -> OwnResult | None:
    """The result that the answer shows, if all the rest follows from it."""
    if evidence.own_result is None:
        return None
    own = evidence.own_result[0]
    rest = [clue for clue in evidence.clues if clue.given or clue.paths != ((own.field,),)]
    return own if any(clue.given for clue in rest) and all(map(inquiry.fits, rest)) else None
