"""Asking the reference, under deviations or not."""

from conformance import fixtures
from conformance.suite.draw import Draw
from conformance.suite.refusing import Refused
from reference import SUITE
from tests.reference import asking


def ask(op, *deviations, **fields):
    try:
        return asking.ask(op, *deviations, **fields)
    except Refused as refusal:
        return refusal


def case(name):
    [found] = fixtures.load(only=[name])
    return dict(found.input)


def drawn(op, count, most=30):
    return [SUITE.operations[op].generate(Draw.seeded(seed, most)) for seed in range(count)]


def refused(answer):
    return isinstance(answer, Refused)
