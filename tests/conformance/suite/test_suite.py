"""The engine stands alone: every command works on a suite that isn't the built-in one."""

import ast
import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from conformance import ConformanceError
from conformance.suite import Suite
from tests.checkout import ROOT
from tests.conformance.project import CONFORMANCE, conformance, launch
from tests.conformance.suite import toy

TOY = ["--suite", "toy.py"]


def port(*deviations):
    return ["--", *CONFORMANCE, "serve", *TOY, *(f"--deviate={name}" for name in deviations)]


@pytest.fixture
def shop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(toy.__file__, tmp_path)


def test_a_port_of_another_suite_agrees(shop):
    outcome = conformance("check", *TOY, *port())
    assert (outcome.exit_code, "28 agree" in outcome.output) == (0, True)


def test_its_own_and_the_generic_deviations_are_named(shop):
    outcome = conformance(
        "check", *TOY, "--json", "r.json", *port("coins-rounded-up", "reversed-sum")
    )
    found = json.loads(Path("r.json").read_text())["ports"][0]["explanation"]
    assert (outcome.exit_code, found["confirmed"]) == (1, True)
    assert {name.partition("@")[0] for name in found["deviations"]} == {
        "coins-rounded-up",
        "reversed-sum",
    }


def test_its_rounding_can_be_accepted(shop):
    assert conformance("check", *TOY, "--accept=kahan-sum", *port("kahan-sum")).exit_code == 0


def test_a_table_names_the_suite_and_its_generated_fixtures(shop):
    assert conformance("generate", *TOY, "--out", "made").exit_code == 0
    command = json.dumps(port()[1:])
    table = f'[port.a]\nsuite = "toy.py"\nfixtures = "made"\ncommand = {command}\n'
    Path("conformance.toml").write_text(table)
    assert "28 agree" in conformance("check").output


def test_it_is_shown_exported_fuzzed_and_shrunk(shop):
    assert "The points of a basket." in conformance("show", *TOY, "points").output
    assert len(launch("export", *TOY).stdout.splitlines()) == 28
    for words in (["fuzz", "--seed=1", "--inputs=20"], ["shrink", "points/of-9"]):
        outcome = conformance(*words, *TOY, *port("coins-rounded-up"))
        assert (outcome.exit_code, '{"prices": [0.1]}' in outcome.output) == (1, True)


@pytest.mark.parametrize(
    ("text", "message"), [("1/0", "ZeroDivisionError"), (None, "does not exist")]
)
def test_a_suite_that_cannot_be_loaded_is_an_error(shop, text, message):
    if text:
        Path("other.py").write_text(text)
    outcome = conformance("show", "--suite", "other.py")
    assert (outcome.exit_code, message in outcome.stderr) == (2, True)


def test_a_second_declaration_of_a_name_is_refused():
    twice = Suite(
        [toy.coins_rounded_up, replace(toy.coins_rounded_up), toy.TOTAL, replace(toy.TOTAL)]
    )
    with pytest.raises(ConformanceError, match='two deviations named "coins-rounded-up"'):
        twice.deviation("coins-rounded-up")
    with pytest.raises(ConformanceError, match='two operations named "total"'):
        twice.built_on("total")


@pytest.mark.parametrize("before", ["", "import reference; "])
def test_a_users_own_module_named_reference_is_left_alone(shop, before):
    Path("reference.py").write_text("OWN = 1\n")
    script = (
        f"{before}import conformance; "
        "assert conformance.check(reference=True, only='mean/*').ok; "
        "import reference; assert reference.OWN"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
    words = ["-m", "conformance", "check", "--reference", "--only=mean/*"]
    assert subprocess.run([sys.executable, *words], capture_output=True).returncode == 0


def imported_by(package):
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / package).rglob("*.py"))
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_the_engine_imports_no_suite_and_the_reference_only_what_any_suite_may():
    assert not [name for name in imported_by("conformance") if name.startswith("reference")]
    ours = {name for name in imported_by("reference") if name.startswith(("conformance", "refer"))}
    public = {"", ".schemas", ".sums", ".serving", ".generic.printing", ".generic.summation"}
    public |= {".generic", ".generic.javascript"}
    others = {"conformance.modules", "conformance.rounding"}
    assert ours <= others | {f"conformance.suite{name}" for name in public}
