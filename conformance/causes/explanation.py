"""What was found out about a port's failing cases: the part of a result that says why."""

from dataclasses import dataclass
from enum import StrEnum

from conformance.suite import Deviation
from conformance.values.bound import Doubt


class Form(StrEnum):
    """How an answer differs, other than in a value."""

    NOT_REFUSED = "not_refused"
    REFUSED = "refused"
    MALFORMED = "malformed"
    UNSUPPORTED = "unsupported"
    MISSING_FIELD = "missing_field"
    EXTRA_FIELD = "extra_field"
    EMPTY_LEFT_OUT = "empty_left_out"
    """A key is missing where its value is 0, false, null or empty."""
    NULL_FOR_EMPTY = "null_for_empty"
    NUMBER_AS_TEXT = "number_as_text"
    RESPELT_NUMBER = "respelt_number"
    """A decimal's text is spelt otherwise: with an exponent, say, or other digits of one double."""
    MISSING_LINES = "missing_lines"
    COLUMN_ORDER = "column_order"


@dataclass(frozen=True, slots=True)
class Cause:
    """A deviation, with the `cases` and the number of `values` that aren't reproduced without it.

    It is `confirmed` if it has passed a test that it could have failed. `cases` are the ids of
    failing cases, smallest first. A case that needs two causes is listed under both. A deviation
    at many places of a plain module has the `lines`, each FILE:LINE, at which it shows.
    """

    deviation: Deviation
    values: int
    confirmed: bool = False
    cases: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class FormFinding:
    """One way in which an operation's answers have another form, and the `fields` that show it."""

    form: Form
    op: str
    cases: tuple[str, ...]
    fields: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Inherited:
    """Cases that are right, given the port's own results for the earlier operations `ops`.

    If a part of the answer is `given`, such as its weights, only the rest is shown to be right.
    """

    ops: tuple[str, ...]
    cases: tuple[str, ...]
    given: str = ""


@dataclass(frozen=True, slots=True)
class Distance:
    """How many times a case's farthest value exceeds its rounding bound.

    That is infinite if the case differs in a value with no bound, or if there is a `doubt`. It is
    measured from a replay under the port's `deviations`, of which only those that it meets count.
    """

    case: str
    too_far: float
    doubt: Doubt | None = None
    deviations: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Explanation:
    """What replaying the suite found out about a port's failing cases.

    Each has one home: `causes` reproduce its answer, or all that is left is in `forms`, or it is
    `inherited`, or it is within its bound of `rounding`, or else it is `unexplained`, with one of
    the `distances` if it can be replayed. Every list of ids has the smallest case first.
    Deviations that are accepted or known already are not among the causes.

    `confirmed` says that confirmed causes reproduce all `answers`. `explained` are the operations
    in which they reproduce all, and `values` counts the differing values that they reproduce.
    `alternatives` are equally small sets that fit as well. `refuted` are accepted deviations that
    the port doesn't have. `unsteady` lists cases that a second run answered differently.
    """

    confirmed: bool
    causes: tuple[Cause, ...] = ()
    alternatives: tuple[tuple[str, ...], ...] = ()
    unexplained: tuple[str, ...] = ()
    explained: tuple[str, ...] = ()
    answers: int = 0
    values: int = 0
    unsteady: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    forms: tuple[FormFinding, ...] = ()
    inherited: tuple[Inherited, ...] = ()
    refuted: tuple[str, ...] = ()
    rounding: tuple[str, ...] = ()
    distances: tuple[Distance, ...] = ()
