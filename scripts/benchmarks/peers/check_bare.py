"""The least that a check could do: PyYAML's C loader and `==`. Arguments: fixtures, results."""

import json
import sys
from pathlib import Path

import yaml

with Path(sys.argv[2]).open("rb") as lines:
    answers = {answer["id"]: answer for answer in map(json.loads, lines)}
failures = 0
for path in Path(sys.argv[1]).rglob("*.yaml"):
    for case in yaml.load(path.read_bytes(), yaml.CSafeLoader)["cases"]:
        answer = answers[case["id"]]
        passes = "error" in answer if "refuses" in case else answer["output"] == case["expected"]
        failures += not passes
sys.exit(failures > 0)
