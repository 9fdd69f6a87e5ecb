import pytest

from benchmarks.fuzz import numbers
from benchmarks.planting.faulty import faulty_answer
from conformance.ports.answer import Output, Unsupported
from conformance.result import Status
from conformance.suite.answering import replayed
from reference import SUITE
from tests.conformance.fuzzing.ports import confirmed, deviating, fuzzed, in_process


@pytest.mark.parametrize(
    ("name", "op"),
    [
        ("gauss-jordan", "solve"),
        ("intercept-last", "linear"),
        ("pooled-mean", "cross_validate"),
        ("blanks-as-zero", "prepare"),
        ("stops-without-gain", "tree"),
        ("remainder-dropped", "kfold"),
    ],
)
def test_a_deviation_gives_one_small_case_and_its_name(monkeypatch, name, op):
    outcome = fuzzed(deviating(monkeypatch, name), op)
    [case] = outcome.found
    assert numbers(case) <= 12
    assert replayed(SUITE, case) == Output(case.expected) != replayed(SUITE, case, [name])
    assert confirmed(outcome) == [name]


@pytest.mark.parametrize(
    ("name", "op"), [("gauss-jordan-swap", "solve"), ("exact-sum@mean", "mean")]
)
def test_deviations_that_random_inputs_seldom_part_are_told_apart(monkeypatch, name, op):
    outcome = fuzzed(deviating(monkeypatch, name), op)
    [found] = confirmed(outcome)
    assert found.partition("@")[0] == name.partition("@")[0]


def test_one_cause_in_many_operations_is_one_finding(monkeypatch):
    outcome = fuzzed(deviating(monkeypatch, "kahan-sum"), "mean", "regression", "roc", "linear")
    assert len(outcome.found) == 1
    assert confirmed(outcome) == ["kahan-sum"]


def test_a_second_cause_is_not_hidden_by_an_earlier_step(monkeypatch):
    outcome = fuzzed(deviating(monkeypatch, "gauss-jordan", "intercept-last"), "solve", "linear")
    assert [case.op for case in outcome.found] == ["solve", "linear"]
    assert outcome.found[1].input["queries"]


def test_a_saved_case_expects_the_specification_whatever_is_accepted(monkeypatch):
    port = deviating(monkeypatch, "gauss-jordan", "intercept-last", accept=("gauss-jordan",))
    [case] = fuzzed(port, "solve", "linear").found
    assert case.op == "linear"
    assert replayed(SUITE, case) == Output(case.expected)


@pytest.mark.parametrize(
    ("fault", "op"),
    [
        ("sorted-sum", "mean"),
        ("f1-divides-first", "classification"),
        ("root-of-the-sum", "regression"),
        ("rates-by-reciprocal", "roc"),
        ("predicts-from-the-right", "linear"),
        ("first-to-reach-the-count", "tree"),
        ("remainder-all-to-first", "kfold"),
        ("median-for-blanks", "prepare"),
    ],
)
def test_a_fault_outside_the_catalogue_is_found_and_not_confirmed(monkeypatch, fault, op):
    def answer(case):
        return faulty_answer([fault], case)

    outcome = fuzzed(in_process(monkeypatch, answer), op, inputs=60)
    assert outcome.found
    assert confirmed(outcome) is None
    assert set(outcome.result.explanation.unexplained) <= {case.id for case in outcome.found}


def test_a_fault_on_long_inputs_is_not_hidden_by_a_known_deviation(monkeypatch):
    def answer(case):
        long = len(case.input.get("values", ())) > 128
        return Output({"mean": 0.5}) if long else replayed(SUITE, case, ["running-mean"])

    outcome = fuzzed(in_process(monkeypatch, answer), "mean", inputs=200)
    assert sorted(len(case.input["values"]) for case in outcome.found) == [2, 129]
    assert confirmed(outcome) is None


def test_a_gross_fault_does_not_shrink_into_a_last_digit(monkeypatch):
    def answer(case):
        values = case.input["values"]
        if not values:
            return replayed(SUITE, case)
        right = case.expected["mean"]
        return Output({"mean": right + 1e40 if len(values) > 1 else right * (1 + 2**-50)})

    [case] = fuzzed(in_process(monkeypatch, answer), "mean", explain=False).found
    assert len(case.input["values"]) == 2


def test_an_inherited_failure_is_counted_but_not_reported_again(monkeypatch):
    port = deviating(monkeypatch, "seed-not-scrambled")
    outcome = fuzzed(port, "random_ints", "shuffle", "kfold", explain=False)
    assert [result.case.op for result in outcome.result.cases] == ["random_ints"]
    assert all(outcome.result.random_inputs.failed[op] for op in ("shuffle", "kfold"))


def test_an_operation_that_is_supported_only_in_part_fails(monkeypatch):
    def answer(case):
        return Unsupported() if case.input["seed"] is None else replayed(SUITE, case)

    result = fuzzed(in_process(monkeypatch, answer), "kfold").result
    assert not result.ok
    assert {each.status for each in result.cases} == {Status.UNSUPPORTED}
