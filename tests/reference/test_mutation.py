"""The fixtures catch every deviation, and tell any two apart."""

from itertools import combinations

import pytest

from reference.deviations import catalogue
from reference.deviations.same import SAME, documented_as_same
from reference.mutation import earliest, of_profile, outcomes, showing
from reference.operation import PROFILES
from reference.operations import operations

ORDER = list(operations())


def told_apart(first, second):
    ops = dict.fromkeys([*sorted({*earliest(first), *earliest(second)}, key=ORDER.index), *ORDER])
    return any(outcomes(op, showing(first)) != outcomes(op, showing(second)) for op in ops)


def test_every_deviation_touches_an_operation():
    assert [name for name, deviation in catalogue().items() if not earliest(deviation)] == []


@pytest.mark.parametrize("profile", PROFILES)
def test_every_deviation_fails_a_small_case_of_its_earliest_operation(profile):
    def caught(deviation):
        habits = showing(deviation)
        return any(outcomes(op, habits) != outcomes(op, habits[:-1]) for op in earliest(deviation))

    assert of_profile(profile)
    assert [deviation.name for deviation in of_profile(profile) if not caught(deviation)] == []


def test_any_two_deviations_are_told_apart_or_documented_as_the_same():
    alike = [
        (first.name, second.name)
        for first, second in combinations(catalogue().values(), 2)
        if not documented_as_same(first.name, second.name) and not told_apart(first, second)
    ]
    assert alike == []


@pytest.mark.parametrize("names", SAME, ids="=".join)
def test_no_case_tells_apart_what_is_documented_as_the_same(names):
    for first, second in combinations(names, 2):
        assert not told_apart(catalogue()[first], catalogue()[second])
