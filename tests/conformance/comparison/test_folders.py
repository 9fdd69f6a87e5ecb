import json

import pytest

from tests.conformance.project import conformance

FILES = {"scores.csv": "rmse,time\n0.5,1\n", "deep/fit.json": '{"w": [1]}', "plot.png": "PNG"}


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def compare(changes, *options, files=FILES):
        for folder, contents in ("a", files), ("b", files | changes):
            (tmp_path / folder).mkdir(exist_ok=True)
            for name, content in contents.items():
                if content is not None:
                    (tmp_path / folder / name).parent.mkdir(exist_ok=True)
                    (tmp_path / folder / name).write_text(content)
        outcome = conformance("compare", "a", "b", "--json", "report.json", *options)
        [port] = json.loads((tmp_path / "report.json").read_text())["ports"]
        statuses = {case["id"]: case["status"] for case in port["cases"]}
        failing = {name: status for name, status in statuses.items() if status != "agree"}
        return outcome.exit_code, failing, outcome.output

    return compare


def test_each_file_is_a_case_in_its_own_format(run):
    assert run({"scores.csv": "time,rmse\n1,5e-1\n"}) == (0, {}, "b: 3 agree\n")


@pytest.mark.parametrize(
    ("name", "content", "status"),
    [
        ("deep/fit.json", '{"w": [2]}', "differ"),
        ("deep/fit.json", None, "missing"),
        (".extra", "1", "differ"),
        ("plot.png", "png", "differ"),
    ],
)
def test_a_changed_missing_or_extra_file_fails(run, name, content, status):
    code, failing, shown = run({name: content})
    assert (code, failing) == (1, {name: status})
    assert name in shown


def test_a_file_that_cannot_be_read_is_an_error_even_if_both_are_alike(run):
    code, _, shown = run({}, files=FILES | {"bad.csv": "a,a\n1,2\n"})
    assert code == 2
    assert "bad.csv, line 1" in shown


def test_empty_folders_never_pass(run):
    assert run({}, files={})[0] == 2
    assert run(dict.fromkeys(FILES))[0] == 1


def test_ignore_takes_files_and_paths_and_must_match_and_leave_something(run):
    changes = {"scores.csv": "rmse,time\n0.5,2\n", "plot.png": None}
    assert run(changes, "--ignore", "*.png", "--ignore", "[*].time")[:2] == (0, {})
    assert run(changes, "--ignore", "*.png")[0] == 1
    assert run(FILES, "--ignore", "scores*")[0] == 2
    assert run(FILES, "--ignore", "*.*")[0] == 2


def test_links_are_followed_and_a_loop_is_refused(run, tmp_path):
    run({})
    for side in "ab":
        (tmp_path / f"real-{side}").mkdir()
        (tmp_path / f"real-{side}/x.json").write_text(json.dumps(side))
        (tmp_path / side / "link").symlink_to(tmp_path / f"real-{side}")
    assert run({})[:2] == (1, {"link/x.json": "differ"})
    (tmp_path / "a/loop").symlink_to(tmp_path / "a")
    assert run({})[0] == 2


def test_a_folder_is_not_compared_with_a_file_and_with_itself_only_under_a_note(run, tmp_path):
    run({})
    outcome = conformance("compare", "a", "b/scores.csv")
    assert (outcome.exit_code, "two of a kind" in outcome.output) == (2, True)
    (tmp_path / "link").symlink_to("a")
    assert "link is a itself" in conformance("compare", "a", "link").output


@pytest.mark.parametrize("report", ["a/report.html", "b/deep/report.html"])
def test_a_report_cannot_go_among_the_compared_files(run, tmp_path, report):
    run({})
    outcome = conformance("compare", "a", "b", "--html", report)
    assert (outcome.exit_code, "which is compared" in outcome.output) == (2, True)
    assert not (tmp_path / report).exists()
