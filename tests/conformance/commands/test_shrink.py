import time
from dataclasses import replace

import pytest

from conformance import fixtures
from conformance.fixtures import Selection
from conformance.fixtures.case import FixtureFile
from conformance.fuzzing.inputs import settled_case
from conformance.fuzzing.shrink import shrink_port
from reference import SUITE
from tests.conformance.fuzzing.ports import confirmed, deviating, input_of, mean_port, run

LONG = settled_case(SUITE.operations["mean"], "mean/long", {"values": [n / 10 for n in range(891)]})


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_long_case(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    foreign = replace(LONG, id="mean/foreign", expected={"mean": 0.0})
    fixtures.save([FixtureFile("core", "mean", (LONG,))], tmp_path / "cases", "record")
    fixtures.save([FixtureFile("core", "mean", (LONG, foreign))], tmp_path / "mine", "record")


def shrinking(case, fault="pass", *words):
    return run("shrink", case, "--fixtures", "cases", *words, *mean_port(fault))


def test_a_long_case_is_cut_to_the_length_that_shows_the_fault_in_few_launches(tmp_path):
    outcome = shrinking("mean/long", "values = values[:50]", "--save", "kept")
    [failure] = outcome.failures
    assert outcome.exit_code == 1
    assert sorted(input_of(failure)["values"]) == [0.0] * 50 + [1.0]
    assert len((tmp_path / "launches").read_text()) < 40
    assert not outcome.port["explanation"]["confirmed"]
    assert outcome.port["explanation"]["unexplained"] == [failure["id"]]
    assert [case.id for case in fixtures.load(tmp_path / "kept")] == [failure["id"]]


def test_the_891_passengers_come_down_to_one_for_each_fold(monkeypatch):
    port = deviating(monkeypatch, "fp-fn-swapped")
    outcome = shrink_port(port, "evaluate/survived", Selection(), seconds=600, explain=True)
    [case] = outcome.found
    assert len(case.input["csv"].splitlines()) - 1 <= 8
    assert confirmed(outcome) == ["fp-fn-swapped"]


def test_a_case_that_passes_is_left_alone():
    outcome = shrinking("mean/long")
    assert outcome.exit_code == 0
    assert "nothing to shrink" in outcome.text


def test_running_out_of_time_is_said_and_still_fails():
    outcome = shrinking("mean/long", "values = values[:50]", "--seconds", 1e-9)
    assert outcome.exit_code == 1
    assert "Time ran out" in outcome.text


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ("mean/lnog", 'Did you mean "mean/long"'),
        ("mean/foreign", "does not give its stored answer"),
        ("mean/long", 'does not give that of "mean/foreign"'),
    ],
)
def test_a_case_that_cannot_be_shrunk_is_refused(case, message):
    outcome = run("shrink", case, "--fixtures", "mine", *mean_port())
    assert outcome.exit_code == 2
    assert message in outcome.text


def test_a_misspelt_field_is_refused_beside_a_right_one():
    outcome = shrinking("mean/long", "pass", "--field", "mean", "--field", "maen")
    assert outcome.exit_code == 2
    assert 'Did you mean "mean"?' in outcome.text


def test_the_seconds_are_kept_to_though_the_port_hangs_on_every_candidate():
    start = time.monotonic()
    fault = "values = values[:50] if len(values) == 891 else time.sleep(60)"
    outcome = shrinking("mean/long", fault, "--seconds", 1)
    assert time.monotonic() - start < 10
    assert outcome.exit_code == 1
    assert "Time ran out" in outcome.text
