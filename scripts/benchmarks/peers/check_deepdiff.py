"""A check with CSafeLoader, jsonschema and DeepDiff. Arguments: fixtures, results, schemas."""

import json
import sys
from pathlib import Path

import yaml
from deepdiff import DeepDiff
from jsonschema import Draft202012Validator

with Path(sys.argv[2]).open("rb") as lines:
    answers = {answer["id"]: answer for answer in map(json.loads, lines)}
schemas = json.loads(Path(sys.argv[3]).read_bytes())
validators = {op: Draft202012Validator(schema) for op, schema in schemas.items()}
failures = 0
for path in Path(sys.argv[1]).rglob("*.yaml"):
    for case in yaml.load(path.read_bytes(), yaml.CSafeLoader)["cases"]:
        answer = answers[case["id"]]
        if "refuses" in case:
            failures += "error" not in answer
        else:
            validators[case["op"]].validate(answer["output"])
            failures += bool(DeepDiff(case["expected"], answer["output"]))
sys.exit(failures > 0)
