"""The sentences that go with a verdict. They hold a port's text as it came, not yet harmless."""

from collections.abc import Iterator

from conformance.causes.explanation import Form
from conformance.reports.observations import observations
from conformance.reports.wording import counted
from conformance.result import CaseResult, PortResult, RandomInputs, Status, UnsureCase
from conformance.values.bound import Doubt, Unsure


def case_note(result: CaseResult) -> str:
    """What there is to say of a case besides its status and its mismatches."""
    doubt = result.bound.doubt if result.bound else None
    no_bound = f"It has no rounding bound, so it must match: {doubt_note(doubt)}." if doubt else ""
    note = "\n".join(filter(None, (_about_the_answer(result), no_bound, result.note)))
    if result.listing is None:
        return note
    bugs = " and ".join(result.listing.bugs)
    if result.status is Status.KNOWN_FAILURE:
        return result.listing.reason or (f"Known by name: {bugs}." if bugs else note)
    if result.status is Status.UNEXPECTED_PASS:
        return f"Passes now, but {result.listing.file} lists {bugs or 'it'} as a known failure."
    replayed = f"It expects what the known bug {bugs} gives. " if bugs else ""
    return f"Fails differently from what {result.listing.file} pins. {replayed}{note}".strip()


def port_notes(port: PortResult) -> tuple[str, ...]:
    """What there is to say of a port that fails nothing."""
    notes = [*(_about_inputs(port.random_inputs) if port.random_inputs else ()), *port.notes]
    notes += observations(port.cases)
    if port.left_out:
        count = counted(len(port.left_out), "case that tests", "cases that test")
        notes.append(f"any-rounding leaves out {count} order alone, such as {port.left_out[0]}.")
    if port.unsure:
        notes.append(_about_unsure(*port.unsure))
    nearer = [each.nearer for case in port.cases for each in case.mismatches if each.nearer]
    if nearer.count("actual") > max(1, 2 * nearer.count("expected")):
        notes.append(
            f"The port is nearer the exact answer in {nearer.count('actual'):,} of the "
            f"{len(nearer):,} mismatches where that is known."
        )
    if port.unasked:
        count = "1 answer was" if len(port.unasked) == 1 else f"{len(port.unasked)} answers were"
        notes.append(f'{count} not asked for, such as "{port.unasked[0][:100]}".')
    return tuple(notes)


def _about_unsure(first: UnsureCase, *others: UnsureCase) -> str:
    place = f" for {first.path}" * bool(first.path)
    exact = "" if first.exact is None else f": exact arithmetic gives {first.exact:.6g}"
    more = f" So it is with {counted(len(others), 'more case')}." * bool(others)
    return (
        f"{first.id} expects {first.expected:.6g}{place}, which has under three sure digits{exact}."
        f"{more}\nCentre or rescale its input. If it cancels on purpose, add `order_only: true`."
    )


def doubt_note(doubt: Doubt) -> str:
    """Why a case has no rounding bound, to follow a colon."""
    if doubt.reason is Unsure.DIGITS:
        return f"{doubt.path or 'its answer'} has under three sure digits"
    what = doubt.path or "whether the input is refused"
    return f"rounding alone can turn a choice, such as a tie or a pivot, and with it {what}"


def _about_inputs(inputs: RandomInputs) -> Iterator[str]:
    yield (
        f"Tried {counted(sum(inputs.tried.values()), 'random input')} of "
        f"{counted(len(inputs.tried), 'operation')}. "
        f"To repeat: --seed {inputs.seed} --inputs {inputs.reached}"
    )
    if inputs.may_be_large:
        yield f"Large inputs: {', '.join(inputs.large) or 'none. A longer run reaches them'}."
    if failing := [f"{op} ({count:,})" for op, count in inputs.failed.items() if count]:
        yield f"Inputs that failed: {', '.join(failing)}."


def _about_the_answer(result: CaseResult) -> str:
    if result.form is Form.REFUSED:
        return f"Refused a valid input: {result.refusal}"
    if result.form is Form.NOT_REFUSED:
        return f"Gave an output, but must answer with an error: {result.case.refuses}"
    if result.stray is not None:
        who = f"Line {result.stray.line}" if result.stray.line else "The port"
        return f'{who} answers "{result.stray.id}": is that it?'
    return ""
