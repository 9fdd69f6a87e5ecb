import json

import pytest
from click.testing import CliRunner

from reference.__main__ import main
from reference.synthetic import cinema_csv, survived_csv


def serve(*requests, options=()):
    lines = "".join(json.dumps(request) + "\n\n" for request in requests)
    result = CliRunner().invoke(main, ["serve", *options], input=lines)
    assert result.exit_code == 0
    return [json.loads(line) for line in result.stdout.splitlines()]


def mean(values):
    return {"id": "a", "op": "mean", "input": {"values": values}}


def test_serve_answers_refuses_and_says_what_it_lacks():
    assert serve(mean([0.1, 0.2, 0.3]), mean([]), {"id": "b", "op": "median", "input": {}}) == [
        {"id": "a", "output": {"mean": 0.20000000000000004}},
        {"id": "a", "error": "there is nothing to take the mean of"},
        {"id": "b", "unsupported": True},
    ]


@pytest.mark.parametrize("values", [["1"], [True], None, [[1]]])
def test_serve_refuses_input_of_the_wrong_type(values):
    assert serve(mean(values))[0]["error"].startswith("input.values")


def test_serve_takes_on_a_deviation():
    answers = serve(mean([0.1, 0.2, 0.3]), options=["--deviate", "reversed-sum"])
    assert answers[0]["output"] == {"mean": 0.19999999999999998}


@pytest.mark.parametrize(
    ("arguments", "line", "message"),
    [
        (["serve"], "mean 1 2", "line 1 is not JSON"),
        (["serve"], "[1]", "line 1 is not an object"),
        (["serve", "--deviate", "kahan"], "", 'Did you mean "kahan-sum"?'),
        (["report", "--data", "nowhere"], "", "Can't open the folder nowhere"),
    ],
)
def test_a_mistake_gets_a_message_and_status_2(arguments, line, message):
    result = CliRunner().invoke(main, arguments, input=line)
    assert result.exit_code == 2
    assert message in result.stderr


def test_report_is_of_the_users_tables_or_else_the_synthetic_ones(tmp_path):
    (tmp_path / "Survived.csv").write_text(survived_csv(18, blanks=3))
    (tmp_path / "cinema.csv").write_text(cinema_csv(12))
    own = CliRunner().invoke(main, ["report", "--data", str(tmp_path)])
    assert own.stdout.endswith("  18 件を自作: 4, 4, 4, 3, 3\n")
    plain = CliRunner().invoke(main, ["report"], env={"ML_DATA_DIR": None})
    assert plain.stdout.endswith("  891 件を自作: 179, 178, 178, 178, 178\n")


def test_report_reads_tables_in_the_encoding_given(tmp_path):
    (tmp_path / "Survived.csv").write_text(survived_csv(18, blanks=3))
    command = ["report", "--data", str(tmp_path)]
    (tmp_path / "cinema.csv").write_text(cinema_csv(12))
    clean = CliRunner().invoke(main, command)
    (tmp_path / "cinema.csv").write_bytes(cinema_csv(12).replace("1", "１").encode("euc-jp"))
    assert CliRunner().invoke(main, command).exit_code == 2
    given = CliRunner().invoke(main, [*command, "--encoding", "euc-jp"])
    assert (given.stdout, given.stderr) == (clean.stdout, "")
