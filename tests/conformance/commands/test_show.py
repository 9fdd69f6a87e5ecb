import pytest

from tests.conformance.project import conformance, words_of


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("mean/tenths", ['input: {"values": [0.1, 0.2, 0.3]}', "0.20000000000000004", "why:"]),
        ("linear", ["profile core", "Uses: solve", '"coefficients"', "Cases: linear/"]),
        ("kahan-sum", ["of rounding", "Fix:", "kahan-sum@mean", "--accept kahan-sum"]),
        ("any-rounding", ["rounding bound", "--accept any-rounding"]),
    ],
)
def test_it_describes_a_case_an_operation_or_a_deviation(name, parts):
    text = words_of(conformance("show", name).output)
    assert [part for part in parts if part not in text] == []


def test_it_offers_to_accept_rounding_only():
    text = conformance("show", "fp-fn-swapped").output
    assert "of logic" in text
    assert "--accept" not in text


def test_alone_it_lists_what_exists():
    words = conformance("show").output.replace(",", " ").split()
    assert {"core:", "cross_validate", "gauss-jordan"} <= set(words)


@pytest.mark.parametrize(
    ("typed", "meant"), [("mean/tenth", "mean/tenths"), ("KFold", "kfold"), ("kahan", "kahan-sum")]
)
def test_it_suggests_a_near_name(typed, meant):
    outcome = conformance("show", typed)
    assert outcome.exit_code == 2
    assert f'Did you mean "{meant}"' in outcome.output


def test_it_knows_a_users_own_operations(project):
    assert "add/tenths, add/one" in conformance("show", "add", "--fixtures", "cases").output
