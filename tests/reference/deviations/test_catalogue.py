import pytest

from reference import mutation
from reference.deviations import DeviationError, catalogue, rules_for
from reference.draw import Draw
from reference.operations import operations
from reference.refusal import Refusal
from tests.reference.asking import ask

SYSTEM = {"matrix": [[4.1, 1.2, -0.7], [0.3, -5.9, 1.1], [1.7, 0.4, 6.3]], "rhs": [0.1, 2.3, -4.5]}
ROUNDING = [name for name, deviation in catalogue().items() if deviation.kind == "rounding"]


@pytest.mark.parametrize("name", [name for name in ROUNDING if "@" not in name])
def test_a_rounding_deviation_is_the_same_mathematics(name):
    draw = Draw.seeded(1)
    features = [[draw.double(), draw.double()] for _ in range(150)]
    data = {"features": features, "targets": [draw.double() for _ in features], "positive": None}
    data |= {"folds": draw.folds(150), "model": {"kind": "linear"}, "metrics": ["mse", "mae"]}
    for op, fields, key in (("solve", SYSTEM, "solution"), ("cross_validate", data, "mean")):
        assert ask(op, name, **fields)[key] == pytest.approx(ask(op, **fields)[key], rel=1e-12)


def test_every_deviation_answers_or_refuses_random_inputs():
    for deviation in catalogue().values():
        rules = rules_for(each.name for each in mutation.showing(deviation))
        operation = operations()[mutation.earliest(deviation)[0]]
        for seed in range(8):
            answer = operation.answer(rules, operation.generate(Draw.seeded(seed, most=12)))
            assert isinstance(answer, dict | Refusal)


def test_a_sum_at_one_place_leaves_the_others_alone():
    values = [1e16, 1.0, -1e16]
    assert ask("mean", "neumaier-sum@mean", values=values) == {"mean": 1 / 3}
    assert ask("mean", "neumaier-sum@errors", values=values) == {"mean": 0}


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(DeviationError, match="Is it gauss-jordan"):
        rules_for(["gaus-jordan"])


def test_two_deviations_of_one_step_are_refused():
    with pytest.raises(DeviationError, match="kahan-sum and exact-sum@gini change the same step"):
        rules_for(["kahan-sum", "exact-sum@gini"])
