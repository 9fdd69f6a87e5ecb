import pytest

from conformance.tracing.entry import Entry, Kind, Source
from conformance.tracing.lineup import line_up


def entry(name, *values):
    source = Source("f", "f.py", 1)
    return Entry(Kind.VALUE, name, source, [(n,) for n in range(len(values))], values)


TRACE = [entry("square", 4 / 9, 1 / 9), entry("gini", 0.4444444444444445, 0.32, 2 / 7)]


def found(log):
    lineup = line_up(TRACE, log)
    near = [(TRACE[place.entry].name, place.item) for place, *_ in lineup.near]
    return len(lineup.equal), len(lineup.short), near, [each.text for each in lineup.strays]


@pytest.mark.parametrize(
    "log",
    [
        "g = 0.4444444444444444\ng = 0.2857142857142857",
        "g: [4.444444444444444e-1, .2857142857142857]",
        '{"row": 3, "g": [\n0.4444444444444444,\n0.2857142857142857]}',
        "12:30:01 v1.2.3 x2 node 7 値=0.4444444444444444, 0.2857142857142857.",
    ],
)
def test_a_series_is_held_to_one_variable_although_another_has_its_wrong_value(log):
    assert found(log) == (1, 0, [("gini", 0)], [])


def test_a_lone_number_goes_by_its_label_and_else_counts_as_equal():
    assert found("leftGini 0.4444444444444444") == (0, 0, [("gini", 0)], [])
    assert found("here 0.4444444444444444") == (1, 0, [], [])


def test_a_number_that_two_variables_fit_alike_has_a_rival():
    [pair] = line_up([entry("p", 0.5), entry("gini", 0.5)], "0.5000000000000001").near
    assert (pair.place, pair.rivals) == ((0, 0), ((1, 0),))


def test_few_digits_are_equal_as_far_as_they_go():
    assert found("g 0.285714 0.444444") == (0, 2, [], [])
    assert found("g 0.285715 0.444444") == (0, 1, [("gini", 2)], [])


def test_what_nothing_is_near_is_a_stray():
    assert found("took 0.73 s, 1e999") == (0, 0, [], ["0.73"])
