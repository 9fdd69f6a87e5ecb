import pytest

from conformance.fixtures import mutation
from conformance.fixtures.finding import tried
from conformance.suite import Draw
from reference import SUITE

OPS = [name for name, operation in SUITE.operations.items() if operation.profile == "chapters"]


@pytest.mark.parametrize("op", OPS)
def test_one_that_a_random_input_shows_fails_a_case_of_that_operation(op):
    operation = SUITE.operations[op]

    def is_own(deviation):
        inherited = (mutation.touches(SUITE, deviation, used) for used in SUITE.built_on(op))
        return mutation.touches(SUITE, deviation, op) and not any(inherited)

    def passing(inputs, sets):
        for fields in inputs:
            outcomes = tried(operation, fields, [[(), *sets]]).outcomes
            sets = [each for each in sets if outcomes[each] == outcomes[()]]
        return sets

    own = [(each,) for each in SUITE.deviations.values() if each.where and is_own(each)]
    uncaught = passing(mutation.small_inputs(SUITE)[op], own)
    fresh = (operation.generate(Draw.seeded(9000 + number, 20)) for number in range(8))
    assert passing(fresh, uncaught) == uncaught
