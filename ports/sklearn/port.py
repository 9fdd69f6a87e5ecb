"""scikit-learn as a port: one answer for each request on standard input."""

import json
import sys
import warnings
from typing import Any

from sklearn.exceptions import UndefinedMetricWarning

import core
import imbalance
import selection
from fields import Unsupported

OPERATIONS = core.OPERATIONS | selection.OPERATIONS | imbalance.OPERATIONS


def answer(op: str, fields: dict[str, Any]) -> dict[str, Any]:
    if op not in OPERATIONS:
        return {"unsupported": True}
    try:
        return {"output": OPERATIONS[op](**fields)}
    except (ValueError, LookupError, FloatingPointError, UndefinedMetricWarning) as error:
        return {"error": str(error)}
    except (Unsupported, Warning):
        return {"unsupported": True}


if __name__ == "__main__":
    # scikit-learn often warns, and answers NaN, where the specification refuses.
    warnings.simplefilter("error", UndefinedMetricWarning)
    # When Newton's method gives up, where its fallback stops varies with the BLAS.
    warnings.filterwarnings("error", "The inner solver of NewtonCholeskySolver")
    for line in sys.stdin:
        request = json.loads(line)
        reply = {"id": request["id"], **answer(request["op"], request["input"])}
        print(json.dumps(reply, default=lambda value: value.tolist()), flush=True)
