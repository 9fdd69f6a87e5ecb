import math
import subprocess
import sys
from dataclasses import replace

import click
import pytest

from conformance.causes.explanation import Distance
from conformance.reports import terminal
from conformance.result import EarliestFailure, Mismatch, Status, StrayAnswer
from conformance.values.bound import Doubt, Unsure
from tests.conformance.reports.results import (
    case,
    cinema,
    crowd,
    differing,
    every_verdict,
    explanation,
    haskell,
    mixed,
    off,
    port,
    result,
)


def shown(*cases, **fields):
    return terminal.render(result(port(*cases, **fields)))


def test_a_passing_check_is_one_line_and_its_notes():
    assert shown(case("a/b"), case("a/c"), log="chatter") == "port: 2 agree\n"
    assert shown(case("a/b"), notes=("9 left out.",)) == "port: 1 agrees\n  9 left out.\n"


def test_a_mismatch_has_both_values_the_mark_and_the_distances():
    mismatch = off("mean", 0.2)
    assert terminal.describe(differing("mean/tenths", mismatch, why="Order shows.")) == (
        "mean/tenths: 1 value differs by 1 ULP\n"
        "  Why this case: Order shows.\n"
        "  mean\n"
        "    expected 0.2\n"
        "    actual   0.20000000000000004   1 ULP, relative 1.4e-16\n"
        "                               ^"
    )


def test_the_mark_in_a_text_allows_for_wide_characters():
    mismatch = Mismatch("text", "正解率: 0.12", "正解率: 0.13", hint="a hint")
    assert terminal.describe(differing("a/b", mismatch)).splitlines()[-3:] == [
        '    actual   "正解率: 0.13"',
        "                         ^",
        "    a hint",
    ]


def test_the_cause_comes_before_its_cases():
    report = terminal.render(result(haskell()))
    parts = [
        "haskell: 1 agrees, 2 differ",
        "12 values differ, the worst by 60 ULP",
        "Cause, confirmed",
        "Rounding: gauss-jordan.",
        "solve/needs-pivot",
        "evaluate/cinema",
    ]
    assert sorted(parts, key=report.index) == parts


def test_failures_go_under_the_earliest_operation_whatever_their_order():
    cases = differing("linear/a"), differing("other/a"), differing("solve/a")
    report = shown(*cases, earliest=(EarliestFailure("solve", ("linear",)),))
    parts = ["solve is", "solve/a", "linear/a", "1 case of other", "other/a"]
    assert sorted(parts, key=report.index) == parts


def test_the_only_operation_checked_is_not_called_the_first_to_differ():
    report = shown(case("evaluate/survived"), cinema(), earliest=(EarliestFailure("evaluate"),))
    assert "Differs: 1 case of evaluate.\n" in report


def test_one_case_alone_shows_all_its_values():
    report = shown(cinema())
    assert all(mismatch.path in report for mismatch in cinema().mismatches)
    assert "More:" not in report


@pytest.mark.parametrize("ops", [1, 3, 40])
def test_a_thousand_failures_fit_on_a_screen_and_point_to_the_rest(ops):
    failing = replace(crowd(ops=ops).ports[0], explanation=haskell().explanation)
    failing = replace(failing, show_command="conformance show")
    lines = terminal.render(result(failing)).splitlines()
    assert len(lines) <= terminal.SCREEN
    assert max(map(len, lines)) <= 100
    assert lines[:2] == ["port-0: 1,000 differ", "  5,000 values differ, the worst by 5 ULP."]
    assert lines[-1] == "More: --only GLOB, --html FILE, or conformance show op0/case-0"


def test_crashes_notes_and_faults_are_shown_among_a_thousand_failures():
    crash = case("z/last", Status.CRASHED, note="Status 139.", log="noise\n" * 99 + "segfault\n")
    report = shown(*crowd().ports[0].cases, crash, notes=("A note.",), faults=("A fault.",))
    for words in ("z/last: crashed", "Status 139.", "| segfault", "A note.", "A fault."):
        assert words in report
    assert len(report.splitlines()) <= terminal.SCREEN


def test_the_missing_case_that_points_to_a_misspelt_id_is_the_one_shown():
    missing = [case(f"a/{n}", Status.MISSING, note="A long note. " * 9) for n in range(500)]
    misspelt = case("a/zebra", Status.MISSING, stray=StrayAnswer("a/zz", 14))
    assert 'Line 14 answers "a/zz"' in shown(*missing, misspelt)


def test_unsupported_cases_are_counted_by_operation():
    cases = [case(id, Status.UNSUPPORTED) for id in ("roc/a", "roc/b", "tree/a")]
    assert "Unsupported: 3 cases of roc (2) and tree (1)." in shown(*cases)


def test_a_port_that_could_not_be_checked_shows_why_and_its_log():
    assert shown(error="It won't start.", log="no such module\n") == (
        "port: could not be checked\n  It won't start.\nThe end of its log:\n  | no such module\n"
    )


def test_several_ports_end_with_the_matrix():
    ports = (
        port(case("mean/a"), case("roc/a", Status.KNOWN_FAILURE), case("tree/a"), name="go"),
        port(
            case("mean/a"), differing("mean/b"), case("tree/a", Status.UNSUPPORTED), name="日本語"
        ),
    )
    assert terminal.render(result(*ports)).splitlines()[-6:] == [
        "            go   日本語",
        "mean        ok  1 fails",
        "roc      known  not run",
        "tree        ok  lacks 1",
        "verdict   pass     fail",
        "1 of 2 ports passes; 1 fails.",
    ]


def test_a_wide_matrix_is_cut_into_bands_that_fit():
    report = terminal.render(crowd(ports=15, cases=20, ops=2), width=60)
    matrix = report[report.index("\n\n") :].splitlines()
    assert max(map(len, matrix)) <= 60
    assert sum(line.split().count("fail") for line in matrix if line.startswith("verdict")) == 15


def test_many_failing_ports_take_a_few_lines_each():
    report = terminal.render(crowd(ports=15, ops=1))
    assert len(report.splitlines()) < 15 * 4
    assert "More: --port NAME" in report


def test_a_crowd_of_explained_ports_gives_each_home_a_name_and_a_count():
    report = terminal.render(result(*[mixed()] * 4))
    assert "  Bugs: last-split\n" in report
    assert "Not refused: 2. Right, given your own shuffle: 1. Not explained: 1." in " ".join(
        report.split()
    )


def test_a_crowd_counts_the_cases_that_are_within_the_bound():
    rounded = port(differing("a/b"), explanation=explanation(confirmed=False, rounding=("a/b",)))
    assert "Within the rounding bound: 1." in terminal.render(result(*[rounded] * 4))


def test_the_first_example_is_the_case_to_start_with():
    unsure = Distance("a/small", math.inf, Doubt(Unsure.CHOICE))
    found = explanation(confirmed=False, unexplained=("a/small", "b/sure"), distances=(unsure,))
    report = shown(differing("a/small"), differing("b/sure"), explanation=found)
    assert "Start with b/sure." in report
    assert report.index("  b/sure:") < report.index("  a/small:")


def test_colour_changes_no_word():
    coloured = terminal.render(every_verdict(), colour=True)
    assert "\x1b[31m" in coloured
    assert click.unstyle(coloured) == terminal.render(every_verdict())


@pytest.mark.parametrize(
    ("on_terminal", "no_colour", "coloured"),
    [(True, "", True), (True, "1", False), (False, "", False)],
)
def test_colour_is_for_a_terminal_that_wants_it(
    monkeypatch, capsys, on_terminal, no_colour, coloured
):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: on_terminal)
    monkeypatch.setenv("NO_COLOR", no_colour)
    monkeypatch.setenv("TERM", "xterm")
    terminal.show(result(haskell()))
    assert ("\x1b[" in capsys.readouterr().out) is coloured


def test_the_terminal_report_loads_no_other_format():
    script = "import sys, conformance.reports.terminal; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"jinja2", "numpy", "xml"} & set(loaded)
