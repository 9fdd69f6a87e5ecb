"""A short seeded run on each example port."""

import pytest

from tests.checkout import ROOT
from tests.conformance.fuzzing.ports import run
from tests.toolchains import require

CONFIG = ROOT / "conformance.toml"


@pytest.mark.parametrize(
    ("port", "program", "operations"), [("haskell", "ghc", 37), ("nadesiko3", "npm", 16)]
)
def test_random_inputs_find_nothing(port, program, operations, tmp_path, monkeypatch):
    require(program, f"see ports/{port}/README.md")
    monkeypatch.chdir(tmp_path)
    outcome = run("fuzz", "--config", CONFIG, "--port", port, "--seed", 1, "--inputs", 40)
    assert outcome.exit_code == 0, outcome.output
    assert outcome.port["counts"] == {"agree": operations}
