"""The scikit-learn port, gated as the repository's conformance.toml says."""

import ast
import os
import sys
from pathlib import Path

import pytest

import conformance
from conformance.checking.known import reader
from conformance.fixtures import Selection, select
from conformance.result import Status
from tests.checkout import ROOT

PORT = ROOT / "ports" / "sklearn"


@pytest.mark.parametrize("core_type", [None, "Prescott"])
def test_the_gate_passes_and_checks_every_selection_operation(monkeypatch, core_type):
    if core_type:  # OpenBLAS's oldest kernels stand in for another processor.
        monkeypatch.setenv("OPENBLAS_CORETYPE", core_type)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    config = ROOT / "conformance.toml"
    (port,) = conformance.check(config=config, ports="sklearn", explain=False).ports
    assert port.error is None, port.error
    assert {r.case.id: r.status for r in port.cases if not r.status.passes} == {}
    assert port.ok, port.faults
    answered = [r for r in port.cases if r.case.refuses is None]
    matched = {r.case.op for r in answered if r.status is not Status.KNOWN_FAILURE}
    assert {r.case.op for r in answered if r.case.profile == "selection"} <= matched
    assert {"classification", "regression", "roc", "linear", "tree", "logistic"} <= matched


def test_every_known_failure_has_its_reason_and_none_is_a_crash():
    known = reader.read(PORT / "known-failures.yaml", select(Selection(), ("all",)).ids)
    entries = {name: entry for name, (entry,) in known.cases.items()}
    assert [name for name, entry in entries.items() if not entry.reason] == []
    ways = {entry.way.fails for entry in entries.values()}
    assert ways == {"unsupported", "differ", "refused", "not_refused"}


def test_the_port_imports_nothing_from_this_project():
    imported = set()
    for path in PORT.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    packages = {name.partition(".")[0] for name in imported}
    own = {path.stem for path in PORT.glob("*.py")}
    assert packages - own - sys.stdlib_module_names == {"numpy", "sklearn"}
