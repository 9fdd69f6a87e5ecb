from pathlib import Path

import pytest

from conformance.fixtures import reader
from conformance.suite.answering import replayed, same_answer
from reference import SUITE

CASES = reader.read(Path(__file__).with_name("nadesiko3.yaml")).cases
WITH_EXP_OR_LOG = {"softmax", "cross_entropy", "softmax_regression"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_the_reference_gives_the_books_bits(case):
    accepted = ("fdlibm-exp", "fdlibm-log") if case.op in WITH_EXP_OR_LOG else ()
    assert same_answer(replayed(SUITE, case, accepted), case.answer)


def test_every_operation_has_an_answer_from_the_book():
    ops = {name for name, each in SUITE.operations.items() if each.profile == "chapters"}
    assert {case.op for case in CASES if case.refuses is None} == ops
    assert len(ops) == 22
