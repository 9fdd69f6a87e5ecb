"""Asking the reference, under deviations or not."""

from reference.deviations import rules_for
from reference.draw import Draw
from reference.operations import operations
from reference.refusal import Refusal
from reference.serve import checked_answer


def ask(op, *deviations, **fields):
    return checked_answer(rules_for(deviations), operations()[op], fields)


def case(name):
    op, slug = name.split("/")
    return next(dict(each.input) for each in operations()[op].examples() if each.slug == slug)


def drawn(op, count, most=30):
    return [operations()[op].generate(Draw.seeded(seed, most)) for seed in range(count)]


def refused(answer):
    return isinstance(answer, Refusal)
