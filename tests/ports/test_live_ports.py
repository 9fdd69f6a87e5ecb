"""The example ports, built and run as the repository's conformance.toml says."""

from pathlib import Path

import conformance
from conformance.result import Status
from tests.toolchains import require

CONFIG = Path(__file__).resolve().parents[2] / "conformance.toml"


def profiles_agreed(name):
    """The profiles that the port was held to. Anything but bit-for-bit agreement fails."""
    (port,) = conformance.check(config=CONFIG, ports=name, explain=False).ports
    assert port.error is None, port.error
    assert {r.case.id: r.status for r in port.cases if r.status is not Status.AGREE} == {}
    assert port.ok, port.faults
    return {result.case.profile for result in port.cases}


def test_the_haskell_port_agrees_on_every_profile():
    for program in ("ghc", "make"):
        require(program, "apt install make ghc libghc-aeson-dev libghc-vector-dev")
    assert profiles_agreed("haskell") == {"core", "selection", "imbalance"}


def test_the_nadesiko3_port_agrees_on_core():
    for program in ("node", "npm"):
        require(program, "install Node.js 20 or later, with npm")
    assert profiles_agreed("nadesiko3") == {"core"}
