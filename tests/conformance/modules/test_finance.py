"""A finance library and its ports to JavaScript and Ruby, written without a look at the catalogue.

The expected causes come from reading the ports. Each is listed with its lines in finance.py.
"""

import json
from collections import defaultdict
from pathlib import Path

import pytest

from tests.conformance.project import conformance
from tests.toolchains import require

JAVASCRIPT = {
    "fdlibm-log": {121},
    "floored-quotient": {232, 257},
    "int53": {232, 258},
    "javascript-number-text": {293},
    "plain-sum": {132, 155, 176, 223},
    "round-half-up": {57, 60, 69, 194, 241, 272, 275, 292},
    "round-shortest-decimal": {280},
    "round-to-fixed": {288},
    "truncated-remainder": {82, 248},
    "two-pass-variance": {129, 178, 220},
    "v8-exp": {93},
    "v8-pow": {59, 94, 101},
}
RUBY = {
    "floored-quotient": {232},
    "neumaier-sum": {101, 129, 154, 176, 178, 203, 220},
    "round-half-away": {194, 241},
    "round-near-ties-away": {57, 60, 69, 272, 275, 292},
    "round-near-ties-even": {280, 288},
    "ruby-number-text": {293},
    "ties-reversed": {164},
}
SELDOM_SHOWN = {
    "node": {("int53", 256), ("int53", 257)},
    "ruby": {("neumaier-sum", 132), ("neumaier-sum", 155), ("neumaier-sum", 223)},
}
"""True as well, but on so few inputs that they need not be named."""


@pytest.mark.parametrize(
    ("program", "port", "expected"),
    [("node", "finance.mjs", JAVASCRIPT), ("ruby", "finance.rb", RUBY)],
)
def test_a_ports_differences_are_confirmed_at_their_lines_and_nothing_else_is_named(
    program, port, expected, tmp_path, monkeypatch
):
    require(program, f"install {program}")
    monkeypatch.chdir(Path(__file__).parent / "finance")
    report = tmp_path / "report.json"
    conformance("check", "--json", report, "--suite", "finance.py", "--", program, port)
    found = json.loads(report.read_text())["ports"][0]["explanation"]
    named = defaultdict(set)
    for cause in found["causes"]:
        family = cause["name"].partition("@")[0]
        for where in cause.get("lines") or [cause["where"]]:
            line = int(where.removeprefix("finance.py:"))
            if (family, line) not in SELDOM_SHOWN[program]:
                assert cause["confirmed"], cause["name"]
                named[family].add(line)
    assert named == expected
    assert not found["unexplained"]
