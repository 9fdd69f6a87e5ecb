import json
import subprocess
import sys

import pytest

PORT = """
import json, sys
for request in map(json.loads, sys.stdin):
    print(json.dumps({"id": request["id"], "output": 1}))
"""
PLAIN = """
def rate(n: bool) -> int:
    return RATE
"""
DECLARED = """
from conformance.suite import Operation, Suite, example, schemas
SUITE = Suite([Operation(
    name="rate", summary="A rate.", input_schema=schemas.record(), output_schema=schemas.NUMBER,
    function=lambda: RATE, examples=lambda: [example("one", "There is no other.")],
    generate=lambda draw: {},
)])
"""


@pytest.mark.parametrize("body", [PLAIN, DECLARED], ids=["plain", "declared"])
@pytest.mark.parametrize("package", ["", "shop"])
def test_two_suites_keep_their_own_modules_of_one_name(tmp_path, body, package):
    (tmp_path / "port.py").write_text(PORT)
    config = ""
    for name, rate in ("old", 1), ("new", 2):
        folder = tmp_path / name / package
        folder.mkdir(parents=True)
        if package:
            (folder / "__init__.py").touch()
        (folder / "rates.py").write_text(f"RATE = {rate}\n")
        (folder / "lib.py").write_text(f"from {'.' * bool(package)}rates import RATE\n{body}")
        command, suite = json.dumps([sys.executable, "port.py"]), json.dumps(str(folder / "lib.py"))
        config += f"[port.{name}]\ncommand = {command}\nsuite = {suite}\n"
    (tmp_path / "conformance.toml").write_text(config)
    check = [sys.executable, "-m", "conformance", "check", "--no-explain", "--json", "report.json"]
    subprocess.run(check, cwd=tmp_path, capture_output=True)
    ports = json.loads((tmp_path / "report.json").read_text())["ports"]
    assert {port["name"]: port["verdict"] for port in ports} == {"old": "pass", "new": "fail"}
