import json

import pytest

from conformance import ConformanceError
from conformance.fixtures import mutation
from conformance.ports.answer import Refusal
from conformance.suite.answering import answer
from conformance.suite.draw import Draw
from reference import SUITE
from tests.reference.asking import ask

ROUNDING = [
    d for d in SUITE.about().deviations.values() if d.kind == "rounding" and "@" not in d.name
]


def floats_in(value):
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from floats_in(item)
    elif isinstance(value, float):
        yield value


def changed_outputs(deviation):
    """The floats of each small case that the deviation changes, without it and with it."""
    chain = mutation.showing(SUITE, deviation)
    for op in mutation.earliest(SUITE, deviation):
        pairs = (mutation.outcomes(SUITE, op, each) for each in (chain[:-1], chain))
        for before, after in zip(*pairs, strict=True):
            if before != after and "refused" not in (before, after):
                yield [list(floats_in(json.loads(each))) for each in (before, after)]


@pytest.mark.parametrize("deviation", ROUNDING, ids=lambda deviation: deviation.name)
def test_a_rounding_deviation_is_the_same_mathematics(deviation):
    """Only cases that it changes count. Some are built to cancel, so those may move far."""
    assert any(
        after == pytest.approx(before, rel=1e-12, abs=0) and after != before
        for before, after in changed_outputs(deviation)
    )


def test_every_deviation_answers_or_refuses_random_inputs():
    for deviation in SUITE.about().deviations.values():
        rules = SUITE.rules([each.name for each in mutation.showing(SUITE, deviation)])
        operation = SUITE.operations[mutation.earliest(SUITE, deviation)[0]]
        for seed in range(8):
            given = answer(operation, operation.generate(Draw.seeded(seed, most=12)), rules)
            assert isinstance(given, Refusal) or isinstance(given.value, dict)


def test_a_sum_at_one_place_leaves_the_others_alone():
    values = [1e16, 1.0, -1e16]
    assert ask("mean", "neumaier-sum@mean", values=values) == {"mean": 1 / 3}
    assert ask("mean", "neumaier-sum@errors", values=values) == {"mean": 0}


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(ConformanceError, match='Did you mean "gauss-jordan'):
        SUITE.rules(["gaus-jordan"])


def test_two_deviations_of_one_step_are_refused():
    with pytest.raises(ConformanceError, match="kahan-sum and exact-sum@gini change the same step"):
        SUITE.rules(["kahan-sum", "exact-sum@gini"])
