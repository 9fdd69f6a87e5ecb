"""The protocol: one answer for each request on standard input."""

import json
import sys
from collections.abc import Callable, Mapping
from typing import Any

from . import evaluation, folds, generator, linear, metrics, prepare, printing, roc, sums, tree

# Each function is looked up when it is called, so that one which was replaced is used.
OPERATIONS: dict[str, Callable[[Any], object]] = {
    "echo": lambda given: {"value": given["value"]},
    "random_ints": lambda given: {"values": generator.random_ints(**given)},
    "shuffle": lambda given: {"order": generator.shuffle(**given)},
    "kfold": lambda given: {"folds": folds.kfold(**given)},
    "mean": lambda given: {"mean": sums.mean([float(value) for value in given["values"]])},
    "classification": lambda given: metrics.classification(**given),
    "regression": lambda given: metrics.regression(**given),
    "roc": lambda given: roc.roc(**given),
    "solve": lambda given: {"solution": linear.solve(**given)},
    "linear": lambda given: linear.linear(**given),
    "tree": lambda given: tree.tree(**given),
    "cross_validate": lambda given: evaluation.cross_validate(**given),
    "prepare": lambda given: prepare.prepare(**given),
    "evaluate": lambda given: evaluation.evaluate(**given),
    "fixed": lambda given: {"text": printing.fixed(**given)},
    "report": lambda given: {"text": printing.report(**given)},
}
LATER_MODELS = ("dummy", "logistic", "boosting")
LATER_METRICS = ("auc",)


def supported(op: str, given: Mapping[str, Any]) -> bool:
    if op != "cross_validate":
        return op in OPERATIONS
    later_model = given["model"]["kind"] in LATER_MODELS or "standardize" in given["model"]
    return not later_model and not any(name in LATER_METRICS for name in given["metrics"])


def answer(op: str, given: Mapping[str, Any]) -> dict[str, Any]:
    if not supported(op, given):
        return {"unsupported": True}
    try:
        return {"output": OPERATIONS[op](given)}
    except (ValueError, LookupError, ArithmeticError, RecursionError) as error:
        return {"error": str(error)}


def respond(line: str) -> str:
    request = json.loads(line)
    return json.dumps({"id": request["id"], **answer(request["op"], request["input"])})


def serve() -> None:
    for line in sys.stdin:
        print(respond(line), flush=True)
