"""The example ports, built and run as the repository's conformance.toml says.

They share one file, and so one worker: two builds of a port must not run at once.
"""

import json
import subprocess

import pytest

import conformance
from conformance.fixtures import reader
from conformance.result import Status
from tests.checkout import ROOT
from tests.conformance.fuzzing.ports import run
from tests.toolchains import require_port

CONFIG = ROOT / "conformance.toml"


@pytest.mark.parametrize(
    ("name", "profiles"),
    [
        ("haskell", {"core", "selection", "imbalance", "chapters"}),
        ("nadesiko3", {"core"}),
        ("plain", {"core"}),
    ],
)
def test_the_port_agrees_bit_for_bit(name, profiles):
    require_port(name)
    (port,) = conformance.check(config=CONFIG, ports=name, explain=False).ports
    assert port.error is None, port.error
    assert {r.case.id: r.status for r in port.cases if r.status is not Status.AGREE} == {}
    assert port.ok, port.faults
    assert {result.case.profile for result in port.cases} == profiles


def test_the_haskell_port_gives_the_books_bits_where_no_exp_or_log_is_taken():
    require_port("haskell")
    conformance.check(config=CONFIG, ports="haskell", only="mode/tie")  # It builds the port.
    book = reader.read(ROOT / "tests/reference/chapters/nadesiko3.yaml").cases
    cases = [c for c in book if c.op not in ("softmax", "cross_entropy", "softmax_regression")]
    requests = "".join(json.dumps({"id": c.id, "op": c.op, "input": c.input}) + "\n" for c in cases)
    said = subprocess.check_output(ROOT / "ports/haskell/build/port", input=requests, text=True)
    outputs = [json.loads(line).get("output") for line in said.splitlines()]
    assert outputs == [None if case.refuses else case.expected for case in cases]
    assert "lasso/edge-9" in requests  # It takes all 10000 sweeps, as no stored case does.


@pytest.mark.parametrize(
    ("name", "operations"), [("haskell", 59), ("nadesiko3", 16), ("plain", 16)]
)
def test_random_inputs_find_nothing(name, operations, tmp_path, monkeypatch):
    require_port(name)
    monkeypatch.chdir(tmp_path)
    outcome = run("fuzz", "--config", CONFIG, "--port", name, "--seed", 1, "--inputs", 40)
    assert outcome.exit_code == 0, outcome.output
    assert outcome.port["counts"] == {"agree": operations}
