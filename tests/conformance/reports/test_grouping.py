from dataclasses import replace

from conformance.reports.grouping import groups
from conformance.result import EarliestFailure
from tests.conformance.reports.results import mixed


def test_failures_are_in_their_homes_with_the_unexplained_first_and_rounding_late():
    assert [(group.heading, [r.case.id for r in group.cases]) for group in groups(mixed())] == [
        ("Not explained: 1 case of fixed.", ["fixed/tie"]),
        ("Bug: last-split.", ["tree/tie"]),
        ("Possibly print-14.", ["mean/tenths"]),
        ("Left out when 0 or empty.", ["roc/zero"]),
        ("Not refused.", ["mean/empty", "roc/empty"]),
        ("Convention: own-shuffle.", ["shuffle/a"]),
        ("Rounding: gauss-jordan.", ["solve/a", "solve/b"]),
        ("Right, given your own shuffle.", ["kfold/a"]),
        ("Unsupported: 1 case of report.", ["report/a"]),
    ]


def test_a_step_whose_failures_are_explained_is_not_blamed_for_others():
    port = replace(mixed(), earliest=(EarliestFailure("mean", ("fixed",)),))
    assert groups(port) == groups(mixed())
