"""The vectorised reference gives the very bits of the specification's own loops."""

import pytest

from conformance.fixtures.mutation import small_inputs
from conformance.suite.refusing import Refused
from reference import SUITE
from reference.operations.imbalance.bootstrap import LABELLED
from tests.reference.asking import answered, ask
from tests.reference.imbalance import plain_evaluation, plain_learners

PLAIN = {
    "exp": lambda values: {"values": list(map(plain_learners.exp, values))},
    "log": lambda values: {"values": list(map(plain_learners.log, values))},
    "logistic": plain_learners.logistic,
    "boosting": plain_learners.boosting,
    "stratified_holdout": plain_evaluation.stratified_holdout,
    "stratified_kfold": plain_evaluation.stratified_kfold,
    "percentile": plain_evaluation.percentile,
    "bootstrap": plain_evaluation.bootstrap,
    "paired_bootstrap": plain_evaluation.paired_bootstrap,
    "study": plain_evaluation.study,
}


@pytest.mark.parametrize("op", PLAIN)
def test_every_small_case_agrees(op):
    compared = 0
    for fields in small_inputs(SUITE)[op]:
        try:
            output = ask(op, **fields)
        except Refused:
            continue
        assert PLAIN[op](**fields) == output
        compared += 1
    assert compared >= 5


@pytest.mark.parametrize("op", PLAIN)
def test_random_inputs_agree(op):
    pairs = list(answered(op, 15 if op == "study" else 60))
    assert len(pairs) >= 10
    for fields, output in pairs:
        assert PLAIN[op](**fields) == output


def test_the_generator_goes_on_from_one_batch_of_resamples_to_the_next(monkeypatch):
    monkeypatch.setattr("reference.arithmetic.bootstrap.DRAWS_AT_ONCE", 100)
    assert ask("bootstrap", **LABELLED) == plain_evaluation.bootstrap(**LABELLED)
