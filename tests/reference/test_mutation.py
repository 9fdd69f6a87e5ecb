"""The fixtures catch every deviation, and tell any two apart."""

from collections import defaultdict

import pytest

from conformance.fixtures.mutation import earliest, of_profile, outcomes, showing, touches
from reference import SUITE as WHOLE
from reference.deviations.same import SAME

SUITE = WHOLE.about()
"""Without the deviations of `chapters`, which has tests of its own."""
PROFILES = [each for each in SUITE.profiles if each not in WHOLE.late_deviations]


def answers(deviation, op):
    chain = showing(SUITE, deviation)
    return outcomes(SUITE, op, tuple(each for each in chain if touches(SUITE, each, op)))


def alike(deviations):
    """The groups of these that no small case tells apart."""
    groups = [list(deviations)]
    for op in (op for op, each in SUITE.operations.items() if each.profile in PROFILES):
        parts = defaultdict(list)
        for number, group in enumerate(groups):
            for deviation in group:
                parts[number, answers(deviation, op)].append(deviation)
        groups = [part for part in parts.values() if len(part) > 1]
    return [tuple(sorted(each.name for each in group)) for group in groups]


def test_every_deviation_touches_an_operation():
    assert [
        name for name, deviation in SUITE.deviations.items() if not earliest(SUITE, deviation)
    ] == []


@pytest.mark.parametrize("profile", PROFILES)
def test_every_deviation_fails_a_small_case_of_its_earliest_operation(profile):
    def caught(deviation):
        deviations = showing(SUITE, deviation)
        return any(
            outcomes(SUITE, op, deviations) != outcomes(SUITE, op, deviations[:-1])
            for op in earliest(SUITE, deviation)
        )

    assert of_profile(SUITE, profile)
    assert [
        deviation.name for deviation in of_profile(SUITE, profile) if not caught(deviation)
    ] == []


def test_any_two_deviations_are_told_apart_or_documented_as_the_same():
    assert sorted(alike(SUITE.deviations.values())) == sorted(tuple(sorted(each)) for each in SAME)
