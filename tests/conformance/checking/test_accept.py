import pytest

from conformance.checking.accept import recompute
from conformance.errors import ConformanceError
from conformance.fixtures import Selection, select
from conformance.fixtures.case import Case
from reference import SUITE

TENTHS = Case("mean/tenths", "mean", {"values": [0.1, 0.2, 0.3]}, {"mean": 0.20000000000000004})
ONE = Case("mean/one", "mean", {"values": [0.1]}, {"mean": 0.1})


def test_only_what_the_deviation_changes_is_changed():
    acceptance = recompute(SUITE, [TENTHS, ONE], ["reversed-sum"], verify=True)
    assert [case.expected["mean"] for case in acceptance.cases] == [0.19999999999999998, 0.1]
    assert (acceptance.changed, acceptance.notes) == ({"mean/tenths"}, ())


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["last-best-split"], "is a logic deviation"),
        (["print-15-digits"], "is a printing deviation"),
        (["gauss-jordon"], "Did you mean .gauss-jordan"),
        (["gauss-jordan", "doolittle-lu"], "change the same step"),
    ],
)
def test_only_compatible_rounding_can_be_accepted(names, message):
    with pytest.raises(ConformanceError, match=message):
        recompute(SUITE, [TENTHS], names, verify=False)


@pytest.mark.parametrize(
    "case",
    [
        Case("mean/other", "mean", TENTHS.input, {"mean": 0.2}),
        Case("mean/text", "mean", {"values": "a"}, refuses="not numbers"),
        Case("median/one", "median", ONE.input, {"median": 0.1}),
    ],
)
def test_a_stored_answer_that_the_reference_does_not_give_is_refused(case):
    with pytest.raises(ConformanceError, match=f'for "{case.id}"'):
        recompute(SUITE, [TENTHS, case], ["reversed-sum"], verify=True)


def test_a_changed_refusal_is_listed():
    matrix = [[3e5, 1e5], [1e5, 1e5 / 3]]
    case = Case("solve/edge", "solve", {"matrix": matrix, "rhs": [1, 1]}, refuses="singular")
    acceptance = recompute(SUITE, [case], ["fused-multiply-add"], verify=False)
    assert acceptance.cases[0].refuses is None
    assert acceptance.notes == (
        "The accepted deviations change more than digits in: solve/edge (no longer refused).",
    )


def test_a_changed_split_is_listed():
    trees = [case for case in select(Selection(), ("core",)).cases if case.op == "tree"]
    notes = recompute(SUITE, trees, ["fused-multiply-add"], verify=False).notes
    assert any("threshold" in note for note in notes)


def test_what_a_convention_changes_is_not_listed():
    cases = [case for case in select(Selection(), ("core",)).cases if case.op == "shuffle"]
    cases.append(Case("shuffle/negative", "shuffle", {"count": 1, "seed": -1}, {"order": [0]}))
    acceptance = recompute(SUITE, cases, ["numpy-shuffle"], verify=False)
    assert acceptance.cases[-1].refuses is not None
    assert (len(acceptance.changed) > 1, acceptance.notes) == (True, ())
