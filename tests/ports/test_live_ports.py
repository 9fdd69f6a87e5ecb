"""The example ports, built and run as the repository's conformance.toml says.

They share one file, and so one worker: two builds of a port must not run at once.
"""

import pytest

import conformance
from conformance.result import Status
from tests.checkout import ROOT
from tests.conformance.fuzzing.ports import run
from tests.toolchains import require_port

CONFIG = ROOT / "conformance.toml"


@pytest.mark.parametrize(
    ("name", "profiles"), [("haskell", {"core", "selection", "imbalance"}), ("nadesiko3", {"core"})]
)
def test_the_port_agrees_bit_for_bit(name, profiles):
    require_port(name)
    (port,) = conformance.check(config=CONFIG, ports=name, explain=False).ports
    assert port.error is None, port.error
    assert {r.case.id: r.status for r in port.cases if r.status is not Status.AGREE} == {}
    assert port.ok, port.faults
    assert {result.case.profile for result in port.cases} == profiles


@pytest.mark.parametrize(("name", "operations"), [("haskell", 37), ("nadesiko3", 16)])
def test_random_inputs_find_nothing(name, operations, tmp_path, monkeypatch):
    require_port(name)
    monkeypatch.chdir(tmp_path)
    outcome = run("fuzz", "--config", CONFIG, "--port", name, "--seed", 1, "--inputs", 40)
    assert outcome.exit_code == 0, outcome.output
    assert outcome.port["counts"] == {"agree": operations}
