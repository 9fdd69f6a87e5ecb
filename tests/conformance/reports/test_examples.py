from conformance.fixtures import load
from conformance.reports.examples import most_telling_first, title
from conformance.result import Mismatch
from tests.conformance.reports.results import differing

FOUND = "Tells kahan-sum@gini from exact-sum@gini, in a port that has print-15-digits."


def test_small_and_hand_named_cases_come_first_and_a_shape_before_a_digit():
    wrong_shape = Mismatch("x", [1], [])
    cases = [
        differing("a/large", wrong_shape, input={"values": [0.1] * 999}),
        differing("a/found", wrong_shape, why=FOUND),
        differing("a/digit"),
        differing("a/shape", wrong_shape),
    ]
    assert most_telling_first(cases) == tuple(reversed(cases))


def test_every_shipped_case_has_a_short_title_of_its_own():
    cases = load()
    titles = [title(case) for case in cases]
    assert len(set(titles)) == len(cases)
    assert max(map(len, titles)) <= 60
    assert not [each for each in titles if "-sum-at-" in each]


def test_a_long_id_that_a_user_chose_is_kept():
    id = f"a/{'long-' * 20}"
    assert title(differing(id).case) == id
