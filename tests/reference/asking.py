"""The reference, asked as a port is."""

from reference.deviations import rules_for
from reference.draw import Draw
from reference.operations import operations
from reference.refusal import Refusal
from reference.serve import checked_answer


def ask(op, *habits, **fields):
    answer = checked_answer(rules_for(habits), operations()[op], fields)
    if isinstance(answer, Refusal):
        raise answer
    return answer


def answered(op, count):
    """Seeded random inputs that aren't refused, with their outputs."""
    for seed in range(count):
        fields = operations()[op].generate(Draw.seeded(seed))
        try:
            yield fields, ask(op, **fields)
        except Refusal:
            continue
