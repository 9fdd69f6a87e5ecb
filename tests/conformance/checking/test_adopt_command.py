from pathlib import Path

import pytest

from conformance.checking.adopt_command import adopt_command
from conformance.config import choose_ports
from conformance.fixtures import Selection


def command(selection=None, **named):
    (port,) = choose_ports(**named)
    return adopt_command(port, selection or Selection())


def test_a_live_port_is_named_for_what_runs_it():
    assert command(command=["ruby", "my port.rb"]) == "conformance adopt ruby -- ruby 'my port.rb'"


def test_the_results_the_fixtures_and_the_suite_are_given_again():
    words = command(Selection(Path("cases")), results=Path("out/go 1.jsonl"), suite="reference")
    assert words == "conformance adopt go-1 'out/go 1.jsonl' --fixtures cases --suite reference"


def test_a_configured_port_needs_only_its_name(tmp_path, monkeypatch):
    (tmp_path / "conformance.toml").write_text('[port.mine]\ncommand = ["./run"]\n')
    monkeypatch.chdir(tmp_path)
    assert command(Selection(profiles=("all",))) == "conformance adopt mine --profile all"


@pytest.mark.parametrize(
    "named",
    [
        {"reference": True},
        {"results": Path("-")},
        {"command": ["./run"], "known": Path(__file__)},
        {"command": ["./run"], "selection": Selection(only=("mean/*",))},
    ],
)
def test_there_is_none_where_it_would_not_gate_what_was_checked(named):
    assert command(**named) == ""


def test_the_name_of_another_port_is_never_offered(tmp_path, monkeypatch):
    (tmp_path / "conformance.toml").write_text(
        '[port.ruby]\ncommand = ["ruby", "a.rb"]\n[port.ruby-2]\nresults = "ruby.jsonl"\n'
    )
    monkeypatch.chdir(tmp_path)
    assert command(command=["ruby", "a.rb"]) == "conformance adopt ruby -- ruby a.rb"
    assert command(command=["ruby", "b.rb"]) == "conformance adopt ruby-3 -- ruby b.rb"
    assert command(results=Path("ruby.jsonl")) == "conformance adopt ruby-2 ruby.jsonl"


def test_the_options_that_the_port_needs_are_given_again():
    words = command(command=["go"], accept=["any-rounding"], batch_size=5)
    assert words == "conformance adopt go --accept any-rounding --batch-size 5 -- go"
