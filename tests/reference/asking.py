"""The reference, asked as a port is."""

from conformance.ports.answer import Refusal
from conformance.suite.answering import reply
from conformance.suite.draw import Draw
from conformance.suite.refusing import Refused
from reference import SUITE


def ask(op, *deviations, **fields):
    answer = reply(SUITE, op, fields, SUITE.rules(deviations))
    if isinstance(answer, Refusal):
        raise Refused(answer.text)
    return answer.value


def answered(op, count):
    """Seeded random inputs that aren't refused, with their outputs."""
    for seed in range(count):
        fields = SUITE.operations[op].generate(Draw.seeded(seed))
        try:
            yield fields, ask(op, **fields)
        except Refused:
            continue
