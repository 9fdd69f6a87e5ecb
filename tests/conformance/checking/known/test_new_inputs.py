import sys
from pathlib import Path

import pytest

from conformance import check, fixtures
from conformance.checking.judging import judge_case
from conformance.checking.known.new_inputs import Excuses
from conformance.fixtures.case import Case, FixtureFile
from conformance.ports.answer import Output
from conformance.ports.port import Port
from conformance.result import Status
from conformance.suite.answering import replayed
from tests.conformance.project import conformance, words_of

PORT = """
import json, sys
from conformance.suite.answering import reply
from conformance.suite.loading import built_in

rules = built_in().rules(["scaled-half-up", *open("deviations").read().split()])
for request in map(json.loads, sys.stdin):
    op, given = request["op"], request["input"]
    answer = reply(built_in(), op, given, rules)
    said = {"output": answer.value} if hasattr(answer, "value") else {"error": "no"}
    if op == "roc" or (op == "kfold" and given["seed"] is None):
        said = {"unsupported": True}
    elif op == "regression" and not given["actual"] and not given["predicted"]:
        said = {"output": {}}
    elif op == "regression" and "output" in said:
        del said["output"]["mse"]
    exec(open("more.py").read())
    print(json.dumps({"id": request["id"], **said}))
"""
OPS = ("fixed", "kfold", "regression", "roc")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):

    made = tmp_path_factory.mktemp("port")
    cases = fixtures.load(profiles=["core"], only=[f"{op}/*" for op in OPS])
    small = tuple(case for case in cases if len(repr(case)) < 3000)
    fixtures.save([FixtureFile("core", "all", small)], made / "some", "generate")
    for name, text in {"port.py": PORT, "deviations": "", "more.py": ""}.items():
        (made / name).write_text(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(made)
        words = ("adopt", "mine", "--fixtures", "some", "--", sys.executable, "port.py")
        assert "Bug scaled-half-up" in conformance(*words).output
    return made


@pytest.fixture
def fuzz(folder, monkeypatch):
    monkeypatch.chdir(folder)

    def run(*words, deviations="", more=""):
        Path("deviations").write_text(deviations)
        Path("more.py").write_text(more)
        outcome = conformance("fuzz", "--seed", 1, "--inputs", 40, *words)
        return outcome.exit_code, words_of(outcome.output)

    return run


def test_what_is_known_is_not_reported_again(fuzz):
    status, text = fuzz()
    assert (status, "3 known failures" in text, "unsupported: roc" in text) == (0, True, True)


@pytest.mark.parametrize(
    ("op", "more"),
    [
        ("regression", "if len(given['actual']) != len(given['predicted']): said = {'output': {}}"),
        ("kfold", "if given['count'] == 7: said = {'unsupported': True}"),
        ("fixed", "if given['places'] == 1: said = {'output': {'text': '1'}}"),
    ],
)
def test_anything_else_is_reported(fuzz, op, more):
    assert fuzz("--only", op, "--no-explain", more=more)[0] == 1


def test_a_new_cause_is_named_alone(fuzz):
    status, text = fuzz("--only", "fixed", "--only", "regression", deviations="reversed-sum@errors")
    assert (status, "reversed-sum" in text) == (1, True)
    assert "scaled-half-up" not in text
    assert "missing key" not in text


def test_a_bug_known_by_name_leaves_nothing_to_shrink(fuzz):
    fuzz("--only", "fixed")
    [port] = check(only="fixed/*").ports
    name = next(each.case.id for each in port.cases if each.listing)
    outcome = conformance("shrink", name)
    assert (outcome.exit_code, "nothing to shrink" in outcome.output) == (0, True)


def test_a_bug_may_lead_an_input_to_a_guard_that_is_known_to_be_missing(tmp_path):
    known = tmp_path / "known.yaml"
    known.write_text(
        "format: 2\nfailures:\n- bug: cut-to-shorter\n"
        "- {fails: not_refused, cases: [classification/empty]}"
    )
    port = Port("mine", known=known)
    case = Case("new", "classification", {"actual": ["a"], "predicted": [], "positive": "a"})
    case = case.expecting(replayed(port.suite, case))
    result = judge_case(case, Output({}), port.tolerance)
    assert Excuses.of(port).apply(case, Output({}), result).status is Status.KNOWN_FAILURE


def test_an_operation_that_the_port_has_lost_is_not_left_out(fuzz):
    more = "if op == 'fixed': said = {'unsupported': True}"
    status, text = fuzz("--only", "fixed", "--only", "kfold", "--only", "roc", more=more)
    assert (status, 'calls "fixed/' in text, 'calls "roc/' in text) == (1, True, False)
