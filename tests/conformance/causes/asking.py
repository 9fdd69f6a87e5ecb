"""Ports in this process, and their explanations."""

from fnmatch import fnmatch
from functools import partial

from benchmarks.planting import ports
from benchmarks.planting.faulty import faulty_answer
from conformance.causes.explain import explain
from conformance.ports.answer import Transcript
from reference import SUITE

AMPLE = 20  # Seconds, so that a slow machine finds what a fast one does.
HASKELL = ["gauss-jordan", "intercept-last"]


def cases(*globs):
    return [case for case in ports.core_cases() if any(fnmatch(case.id, g) for g in globs or "*")]


def faulty(*faults):
    return partial(faulty_answer, faults)


def deviating(*names, **instead):
    """The reference under deviations. `instead` changes the answers to some operations."""
    port = ports.deviating(names)
    return lambda case: instead[case.op](case, port(case)) if case.op in instead else port(case)


def explained(port, *globs, live=False, seconds=0.3, **options):
    def ask(more):
        return Transcript({case.id: port(case) for case in more})

    answered = [(case, port(case)) for case in cases(*globs)]
    return explain(SUITE, answered, ask_again=ask if live else None, seconds=seconds, **options)


def names(explanation):
    return [cause.deviation.name for cause in explanation.causes]


def confirmed(explanation):
    return [cause.deviation.name for cause in explanation.causes if cause.confirmed]
