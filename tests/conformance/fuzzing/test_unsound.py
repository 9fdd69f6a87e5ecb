import json
import sys

import pytest

from conformance.fixtures import Selection, select
from conformance.rounding import bound_of
from reference import SUITE
from tests.checkout import ROOT
from tests.conformance.project import conformance


@pytest.fixture
def fuzz(project, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "scripts"))

    def run(solver, *words):
        port = sys.executable, "-m", "benchmarks.planting.solvers", solver
        options = "--only=linear/*", "--seed=1", "--inputs=30", "--no-explain", "--json=out.json"
        outcome = conformance("fuzz", *options, *words, "--", *port)
        return outcome.exit_code, json.loads((project.folder / "out.json").read_text())["ports"][0]

    return run


def test_an_honest_solver_passes_any_rounding_and_what_has_no_bound_is_counted(fuzz):
    status, port = fuzz("lapack", "--accept=any-rounding")
    assert (status, port["accepted"]) == (0, ["any-rounding"])
    assert any("left out, as rounding decides their answers" in note for note in port["notes"])


def test_a_small_offset_fails_it_and_shrinks_to_a_case_with_a_bound(fuzz, project):
    status, _ = fuzz("off-by-1e-11", "--accept=any-rounding", "--save=found")
    found = select(Selection(project.folder / "found"), ()).cases
    assert (status, {bound_of(SUITE, case).doubt for case in found}) == (1, {None})
