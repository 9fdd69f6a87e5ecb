"""Eleven real ports get their true deviations confirmed, and no other.

`real_ports.jsonl` holds the small cases that the ports of k2works/getting-started-machine-learning
were asked, each with the answers that differ. The credit for those ports goes to the book's author.
"""

import json
from functools import cache
from pathlib import Path

import pytest

from conformance.causes.explain import explain
from conformance.fixtures.case import Case
from conformance.ports.answer import Output, Refusal, Unsupported
from conformance.suite.answering import replayed
from reference import SUITE
from tests.conformance.causes.asking import confirmed
from tests.reference.deviations.test_real_ports import PORTS

SUMS_FIRST = "back-substitution-sums-first"
NEUMAIER = "neumaier-sum@mean neumaier-sum@gini neumaier-sum@errors neumaier-sum@blanks"
MUST_CONFIRM = {
    "csharp": f"{SUMS_FIRST} intercept-last mse-from-rmse dotnet-shuffle",
    "go": "first-threshold-plus-one reciprocal-pivot reciprocal-diagonal go-shuffle",
    "haskell": "gauss-jordan intercept-last gini-labels-sorted shortest-digits-half-even",
    "java": f"{SUMS_FIRST} kahan-sum@mean kahan-sum@blanks kahan-sum@gini shortest-digits-half-up",
    "kotlin": f"{SUMS_FIRST} intercept-last shortest-digits-half-up kotlin-shuffle",
    "nadesiko3": "loose-accuracy integer-keys-first-majority scaled-half-up",
    "node": f"{SUMS_FIRST} intercept-last to-fixed mulberry32-shuffle",
    "php": f"{SUMS_FIRST} doolittle-lu signed-pivot pivots-fixed-beforehand",
    "python": "exact-mean@mean neumaier-sum@gini intercept-last train-rows-sorted numpy-shuffle",
    "ruby": f"gauss-jordan-swap first-threshold-infinity {NEUMAIER} two-lane-sum@xty ruby-shuffle",
    "rust": "gauss-jordan-swap last-pivot fused-multiply-add@xtx rust-shuffle",
}


@cache
def asked():
    lines = Path(__file__).with_name("real_ports.jsonl").read_text(encoding="utf-8").splitlines()
    found = []
    for line in map(json.loads, lines):
        case = Case(line["id"], line["id"].partition("/")[0], line["input"])
        found.append((case.expecting(replayed(SUITE, case)), line["answers"]))
    return found


def answer(port, case, answers):
    match next((said for ports, said in answers.items() if port in ports.split()), None):
        case None:
            return case.answer
        case {"output": value}:
            return Output(value)
        case {"error": text}:
            return Refusal(text)
    return Unsupported()


@pytest.mark.parametrize("port", MUST_CONFIRM)
def test_its_true_deviations_are_confirmed_and_few_cases_are_left(port):
    answered = [(case, answer(port, case, answers)) for case, answers in asked()]
    found = explain(SUITE, answered, foreign=False, seconds=2)
    wanted = set(MUST_CONFIRM[port].split())
    assert wanted <= set(confirmed(found)) <= {*wanted, *PORTS[port].split(), "midpoint-unguarded"}
    assert len(found.unexplained) <= (30 if port == "python" else 10)
