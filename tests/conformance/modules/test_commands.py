"""Every command, on the example of the guide and on small modules."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.checkout import ROOT
from tests.conformance.project import CONFORMANCE, conformance, words_of
from tests.toolchains import require

SHOP = "--suite", "shop.py"
NODE = "--", "node", "port.mjs"


@pytest.fixture(scope="module")
def shop_folder(tmp_path_factory):
    require("node", "install Node.js")
    return shutil.copytree(ROOT / "examples" / "shop", tmp_path_factory.mktemp("own") / "shop")


@pytest.fixture
def shop(shop_folder, monkeypatch):
    monkeypatch.chdir(shop_folder)
    return shop_folder


def explanation(folder, *words):
    conformance("check", "--json", folder / "report.json", *words)
    return json.loads((folder / "report.json").read_text())["ports"][0]["explanation"]


def test_each_difference_of_the_example_is_confirmed_at_its_line(shop):
    found, lines = explanation(shop, *SHOP, *NODE), (shop / "shop.py").read_text().split("\n")
    assert found["confirmed"]
    quoted = {c["name"]: lines[int(c["where"].split(":")[1]) - 1].strip() for c in found["causes"]}
    assert quoted == {
        "round-half-up@total": "return round(net * (100 + tax_percent))",
        "sorted-as-text@median_price": "ordered = sorted(prices)",
        "strict-comparison@shipping.2": "if weight <= 2:",
        "truncated-remainder@weekday": "return (today + days_later) % 7",
        "v8-pow@instalment": "growth = (1 + monthly) ** months",
    }


@pytest.mark.parametrize("name", ["v8-pow@instalment", "v8-pow", "any-rounding"])
def test_rounding_can_be_accepted(shop, name):
    assert conformance("check", *SHOP, "--only", "instalment/*", *NODE).exit_code == 1
    accepted = conformance("check", *SHOP, "--only", "instalment/*", "--accept", name, *NODE)
    assert accepted.exit_code == 0


def test_the_bound_covers_no_bug(shop):
    words = "--only", "median_price/*", "--accept", "any-rounding"
    assert conformance("check", *SHOP, *words, *NODE).exit_code == 1


def test_fuzzing_shrinks_what_it_finds(shop):
    done = conformance("fuzz", *SHOP, "--only", "weekday", "--inputs", 60, "--seed", 1, *NODE)
    assert "truncated-remainder@weekday" in done.output
    assert '"days_later": -1}' in done.output or '{"today": -1' in done.output


def test_a_trace_has_the_variables_own_names(shop):
    traced = conformance("trace", *SHOP, "instalment/ordinary").output
    assert "monthly = " in traced
    assert "growth = " in traced


def test_show_lists_a_familys_lines(shop):
    assert "sorted-as-text" in conformance("show", *SHOP).output
    assert "strict-comparison@shipping.2, shop.py:" in (
        conformance("show", *SHOP, "strict-comparison").output
    )


def test_the_module_is_a_port(shop):
    serve = "--", *CONFORMANCE, "serve", *SHOP
    assert conformance("check", *SHOP, *serve).exit_code == 0


def test_the_pytest_plugin_takes_the_suite_from_the_ports_table(shop):
    table = '[port.js]\nsuite = "shop.py"\ncommand = ["node", "port.mjs"]\naccept = ["v8-pow"]\n'
    (shop / "plugin.toml").write_text(table)
    words = "-q", "--conformance-config", "plugin.toml", "-k", "instalment or weekday"
    done = subprocess.run([sys.executable, "-m", "pytest", *words], capture_output=True, text=True)
    failed = [line for line in done.stdout.splitlines() if line.startswith("FAILED")]
    assert " passed" in done.stdout
    assert failed
    assert all("weekday" in line for line in failed)


def test_generated_fixtures_go_stale_when_the_answers_change_and_not_when_lines_move(
    suite_of, tmp_path
):
    text = "def f(x: float) -> float:\n    return x * 3 / 7\n"
    suite_of(text)
    assert "in lib.fixtures: 1 written" in conformance("generate", "--suite", "lib.py").output
    again = "generate", "--check", "--out", "lib.fixtures", "--suite"
    suite_of(f"# A comment.\n{text}", "moved.py")
    assert conformance(*again, "moved.py").exit_code == 0
    suite_of(text.replace("x * 3 / 7", "x / 7 * 3"), "changed.py")
    stale = conformance(*again, "changed.py")
    assert stale.exit_code == 1
    assert "Run: conformance generate --suite changed.py" in words_of(stale.output)


def test_a_difference_in_compiled_code_gets_the_bound_and_no_guess(suite_of, tmp_path):
    text = "import math\ndef f(x: float) -> float:\n    return {} * 3 / 7\n"
    suite_of(text.format("math.cbrt(abs(x))"))
    (tmp_path / "other.py").write_text(text.format("abs(x) ** (1 / 3)"))
    words = "--suite", "lib.py", "--", *CONFORMANCE, "serve", "--suite", "other.py"
    assert not [cause for cause in explanation(tmp_path, *words)["causes"] if cause["confirmed"]]
    assert conformance("check", "--accept", "any-rounding", *words).exit_code == 0
