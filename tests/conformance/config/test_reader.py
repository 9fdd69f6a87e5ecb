import random
from pathlib import Path

import pytest

from conformance import ConformanceError
from conformance.comparison import Tolerance
from conformance.config import choose_ports
from conformance.ports.port import Port

FULL = """\
# 日本語のコメントです
[port."c++"]
command = ["./port", "いろは"]
build = ["make"]
cwd = 'ports\\cpp'
env = {LANG = "C"}
profiles = ["core"]
accept = ["kahan-sum"]
max-ulps = 2
rtol = 1e-9
timeout = 5
batch-size = 10
jobs = 2
"""


def read(tmp_path, text, encoding="utf-8", **options):
    (tmp_path / "c.toml").write_text(text, encoding=encoding, newline="\r\n")
    return choose_ports(config=tmp_path / "c.toml", **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_every_key_is_read_and_paths_are_relative_to_the_file(tmp_path, encoding):
    assert read(tmp_path, FULL, encoding) == (
        Port(
            "c++",
            command=("./port", "いろは"),
            build=("make",),
            cwd=tmp_path / "ports/cpp",
            env={"LANG": "C"},
            timeout=5,
            batch_size=10,
            jobs=2,
            profiles=("core",),
            accept=("kahan-sum",),
            tolerance=Tolerance(2, 1e-9),
            known=tmp_path / "known-failures/c++.yaml",
            config=tmp_path / "c.toml",
            options=("--config", str(tmp_path / "c.toml"), "--port", "c++"),
        ),
    )


def test_options_add_to_accept_and_replace_the_rest(tmp_path):
    (port,) = read(tmp_path, FULL, accept=["last-pivot"], tolerance=Tolerance(0), timeout=9)
    assert port.accept == ("kahan-sum", "last-pivot")
    assert (port.tolerance, port.timeout, port.jobs) == (Tolerance(0), 9, 2)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("batch-size", "batch_size", '"batch_size" in [port.c++]. Did you mean "batch-size"?'),
        ("command", "Command", 'Did you mean "command"?'),
        ("[port.", "[ports.", 'Did you mean "port"?'),
        ('[port."c++"]', "[port]", "as in [port.haskell]"),
        ('[port."c++"]', "[[port]]", "as in [port.haskell]"),
        ('"c++"', '"../up"', "must be a name"),
        ('["make"]', '"make all"', 'port.c++.build has "make all", but it must be a list of words'),
        ('["make"]', '["make", 2]', "build[1] has 2, but it must be text"),
        ('["make"]', "[“make”]", "line 4"),
        ("jobs = 2", "jobs =\u30002", "13 | jobs =\\u30002"),
        ('["core"]', "[]", "at least one profile"),
        ("1e-9", '"1e-9"', "without quotes"),
        ("1e-9", "nan", "rtol must be"),
        ("jobs = 2", "jobs = 0", "1 or more"),
        ("jobs = 2", 'results = "r.json"', 'either "command" or "results"'),
        ("'ports\\cpp'", '"ports\\node"', "with / between folders"),
        ("jobs = 2", '[port."C++"]\nresults = "r"', "letter case"),
        ("# ", "format = 2 #", "newer"),
        ("jobs = 2", "jobs = " + "[" * 5000, "nested too deeply"),
        ("jobs", "a." * 50_000 + "a", "nested too deeply"),
        (FULL, "", "names no port"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_mistake_is_named_with_its_remedy(tmp_path, old, new, message):
    with pytest.raises(ConformanceError, match=r"c\.toml") as caught:
        read(tmp_path, FULL.replace(old, new))
    assert message in str(caught.value)


def test_a_damaged_file_gives_ports_or_a_message(tmp_path):
    chance = random.Random(0)
    pieces = [*"\n\"'[]{}=.,#\\-0", "", "= 1979-05-27\n#", "= {}\n#", "= [[]]\n#", "= true\n#"]
    outcomes = set()
    for _ in range(400):
        at = chance.randrange(len(FULL))
        try:
            outcomes.add(len(read(tmp_path, FULL[:at] + chance.choice(pieces) + FULL[at + 1 :])))
        except ConformanceError as error:
            outcomes.add("c.toml" in str(error) and "message")
    assert outcomes == {1, "message"}


def test_a_port_that_will_not_build_hides_no_other(project):
    project.configure('build = ["./no-such-compiler"]', name="broken")
    project.configure(name="sound")
    outcome = project.run()
    broken, sound = outcome.ports
    assert (outcome.exit_code, sound["ok"], len(sound["cases"])) == (2, True, 5)
    assert "no-such-compiler" in broken["error"]
    assert project.run("--port", "sound").exit_code == 0
    assert 'Did you mean "sound"?' in project.run("--port", "sond").text


def test_ports_run_beside_their_file_from_any_folder(project, monkeypatch):
    project.configure()
    monkeypatch.chdir("cases")
    assert project.run("--config", Path("../conformance.toml")).exit_code == 0
