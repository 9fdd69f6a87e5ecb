import json
import shlex
import sys

import pytest

from tests.checkout import ROOT
from tests.conformance.project import conformance, words_of

PORT = f"""
import sys
sys.path.insert(0, {str(ROOT / "ports")!r})
from plain import protocol, sums, tree

def gini(side):
    g = FORMULA
    print("here", g, file=sys.stderr)
    return g

print("." * 20_000, file=sys.stderr)
tree.gini = gini
protocol.serve()
print("." * 20_000, file=sys.stderr)
"""
BY_PRODUCTS = "sums.total([p * (1 - p) for p in tree.shares(side)])"
AS_SPECIFIED = "1 - sums.total([p * p for p in tree.shares(side)])"


@pytest.fixture
def port(project):
    def write(formula):
        (project.folder / "gini.py").write_text(PORT.replace("FORMULA", formula))
        return "--", sys.executable, "-S", "gini.py"

    return write


def test_a_sum_shows_its_partial_sums():
    outcome = conformance("trace", "mean/tenths")
    assert "partial sums[0..2] = 0.1, 0.30000000000000004, 0.6000000000000001" in outcome.output
    assert outcome.exit_code == 0


def test_a_solver_shows_each_pivot_and_factor_with_its_indices():
    text = words_of(conformance("trace", "solve/exact").output)
    assert (
        text.index("pivot = 2.0") < text.index("k=0 f = a[1][0] = 0.5") < text.index("pivot = 2.5")
    )


@pytest.mark.parametrize("case", ["evaluate/cinema", "evaluate/survived", "tree/twelve-labels"])
def test_a_long_trace_fits_on_a_screen(case):
    lines = conformance("trace", case).output.splitlines()
    assert 20 < len(lines) <= 40
    assert max(map(len, lines[:-1])) <= 100


def test_it_can_be_narrowed_to_a_step_and_shown_whole():
    lines = conformance(
        "trace", "solve/five-unknowns", "--step", "pivot", "--all"
    ).output.splitlines()
    assert [line.split()[1] for line in lines[3:-2]] == ["pivot"] * 5


def test_it_can_take_on_a_deviation():
    outcome = conformance("trace", "mean/tenths", "--deviate", "reversed-sum")
    assert 'reference: {"mean": 0.19999999999999998}' in outcome.output


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["mean/tenth"], 'Did you mean "mean/tenths"'),
        (["solve/exact", "--step", "pivit"], 'Did you mean "pivot"'),
        (["mean/tenths", "--shrink"], "Name the port too"),
        (["add/one", "--fixtures", "cases"], "can't be traced"),
    ],
)
def test_a_mistake_is_told(project, words, message):
    outcome = conformance("trace", *words)
    assert (outcome.exit_code, message in words_of(outcome.output)) == (2, True)


@pytest.mark.parametrize("words", [["tree/five-labels"], ["tree/twelve-labels", "--shrink"]])
def test_one_debug_print_leads_to_the_line_that_a_port_writes_otherwise(port, words):
    outcome = conformance("trace", *words, *port(BY_PRODUCTS))
    assert outcome.exit_code == 1
    assert outcome.output.splitlines()[-1].endswith("  return 1 - GINI.total(p, p)")


def test_a_right_port_is_blamed_for_nothing(port):
    outcome = conformance("trace", "tree/five-labels", *port(AS_SPECIFIED))
    assert (outcome.exit_code, "The answers agree." in outcome.output) == (0, True)
    assert "equal to the trace." in outcome.output
    assert "near" not in outcome.output


def test_a_report_sends_an_unexplained_case_to_a_command_that_runs(port, project):
    words = "check", "--only", "tree/twelve-labels", "--json", "out.json"
    outcome = conformance(*words, *port(f"({AS_SPECIFIED}) * (1 + 1e-11)"))
    [found] = json.loads((project.folder / "out.json").read_text())["ports"]
    assert found["explanation"]["distances"]["tree/twelve-labels"]["too_far"] > 100
    assert "times too far for rounding" in words_of(outcome.output)
    command = shlex.split(outcome.output.split("Start with: conformance ")[1].splitlines()[0])
    assert "return 1 - GINI.total(p, p)" in conformance(*command).output


def test_recorded_answers_cannot_be_traced(project):
    (project.folder / "conformance.toml").write_text('[port.mine]\nresults = "mine.jsonl"\n')
    outcome = conformance("trace", "mean/tenths", "--port", "mine")
    assert (outcome.exit_code, "needs a live port" in outcome.output) == (2, True)


def test_a_port_that_agrees_is_not_asked_for_a_debug_print(port):
    outcome = conformance("trace", "mean/tenths", *port(AS_SPECIFIED))
    assert outcome.output.rstrip().endswith("The answers agree.")


def test_any_rounding_is_no_deviation_to_take_on():
    outcome = conformance("trace", "mean/tenths", "--deviate", "any-rounding")
    assert (outcome.exit_code, "Give it to --accept" in words_of(outcome.output)) == (2, True)
