"""The deviations that eleven real ports have give their answers, bit for bit.

`real_ports.jsonl` holds some of what the ports of k2works/getting-started-machine-learning answered
to our inputs. The credit for those ports goes to the book's author.
"""

import json
from pathlib import Path

import pytest

from conformance.ports.answer import Output, Refusal
from conformance.suite.answering import reply, same_answer
from reference import SUITE

LINES = Path(__file__).with_name("real_ports.jsonl").read_text(encoding="utf-8").splitlines()
ANSWERS = list(map(json.loads, LINES))
SUMS_FIRST = "back-substitution-sums-first no-pivot-limit"
PORTS = {
    "csharp": f"{SUMS_FIRST} intercept-last mse-from-rmse",
    "go": """reciprocal-pivot reciprocal-diagonal only-zero-pivot-refused first-threshold-plus-one
        empty-child-blank nan-refused""",
    "haskell": """gauss-jordan intercept-last gini-labels-sorted labels-sorted-as-text
        shortest-digits-half-even shortest-digits-strictly-nearer""",
    "java": f"""{SUMS_FIRST} kahan-sum@mean kahan-sum@blanks kahan-sum@gini empty-child-null
        shortest-digits-half-up shortest-digits-strictly-nearer""",
    "kotlin": f"{SUMS_FIRST} intercept-last shortest-digits-half-up",
    "nadesiko3": "loose-accuracy integer-keys-first-majority scaled-half-up number-text-padded",
    "node": f"{SUMS_FIRST} intercept-last to-fixed empty-child-blank nan-as-null",
    "php": """doolittle-lu signed-pivot pivots-fixed-beforehand back-substitution-sums-first
        only-zero-pivot-refused""",
    "python": """exact-mean@mean pairwise-sum@errors neumaier-sum@gini intercept-last pandas-mean
        only-zero-pivot-refused""",
    "ruby": """gauss-jordan-swap first-threshold-infinity near-tie-half-even two-lane-sum@xty
        neumaier-sum@mean neumaier-sum@gini neumaier-sum@errors neumaier-sum@area
        neumaier-sum@blanks neumaier-sum@prediction""",
    "rust": "gauss-jordan-swap last-pivot fused-multiply-add@xtx empty-child-blank nan-as-null",
}


def reproduces(names, port):
    rules = SUITE.rules(names)
    return all(
        same_answer(
            reply(SUITE, said["op"], said["input"], rules),
            Output(said["output"]) if "output" in said else Refusal(said["error"]),
        )
        for said in ANSWERS
        if said["port"] == port
    )


@pytest.mark.parametrize("port", PORTS)
def test_its_deviations_give_its_answers_and_each_is_needed(port):
    names = ["midpoint-unguarded", *PORTS[port].split()]
    assert reproduces(names, port)
    assert [n for n in names if reproduces([other for other in names if other != n], port)] == []
