"""The plain port stands alone, and faults can be planted in it."""

import ast
import json
import subprocess
import sys

import pytest

from benchmarks.planting.faulty import command, faulty_answer
from conformance.fixtures.case import Case
from conformance.ports.answer import Output, Refusal, Unsupported
from tests.checkout import ROOT

MEAN = Case("mean/own", "mean", {"values": [1e16, -1e16, 1]}, {"mean": 1 / 3})
ERRORS = Case("regression/own", "regression", {"actual": [0, 0, 3], "predicted": [1e16, -1e16, 0]})


def test_it_imports_only_itself_and_the_standard_library():
    imported = set()
    for path in (ROOT / "ports" / "plain").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {each.name for each in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert "json" in imported
    assert {name.partition(".")[0] for name in imported} <= sys.stdlib_module_names


def test_a_fault_is_gone_after_its_answer():
    assert faulty_answer(["sorted-sum"], MEAN) == Output({"mean": 0})
    assert faulty_answer([], MEAN) == Output(MEAN.expected)


def test_one_fault_feels_another():
    assert faulty_answer(["signed-mae"], ERRORS).value["mae"] == -1
    assert faulty_answer(["signed-mae", "sorted-sum"], ERRORS).value["mae"] == -4 / 3


@pytest.mark.parametrize(
    ("names", "problem"),
    [(["sorted-sum", "float32-terms"], "replaces total"), (["sorted-sum", "no"], "no is no fault")],
)
def test_faults_that_cannot_be_planted_are_refused_and_leave_nothing(names, problem):
    with pytest.raises(ValueError, match=problem):
        faulty_answer(names, MEAN)
    assert faulty_answer([], MEAN) == Output(MEAN.expected)


def test_refusals_and_other_profiles_are_answered_as_such():
    assert isinstance(faulty_answer([], Case("mean/none", "mean", {"values": []})), Refusal)
    assert faulty_answer([], Case("exp/one", "exp", {"values": [1]})) == Unsupported()


def test_the_command_serves_the_faulty_port_from_any_folder(tmp_path):
    request = json.dumps({"id": "a", "op": "mean", "input": MEAN.input})
    served = subprocess.run(
        command("sorted-sum"), input=request, capture_output=True, text=True, cwd=tmp_path
    )
    assert json.loads(served.stdout) == {"id": "a", "output": {"mean": 0}}
