import shlex
import shutil
import tomllib
from pathlib import Path

import pytest

from conformance.starters import language
from tests.checkout import ROOT
from tests.conformance.project import conformance, launch

TOY = ROOT / "tests/conformance/suite/toy.py"


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def printed_commands(*words):
    done = launch("init", *words, text=True)
    assert done.returncode == 0, done.stderr
    return [shlex.split(line)[1:] for line in done.stdout.splitlines() if line.startswith("  ")]


@pytest.mark.parametrize("folder", [".", "a/b/it's 移植", "./-port", "a/../b"])
def test_the_printed_commands_lead_from_a_first_check_to_a_gate(folder):
    commands = printed_commands("Python", folder)
    assert [(words[0], conformance(*words).exit_code) for words in commands] == [
        ("check", 0),
        ("show", 0),
        ("check", 1),
        ("adopt", 0),
    ]
    assert conformance("check", "--config", f"{folder}/conformance.toml").exit_code == 0


@pytest.mark.parametrize("suite", ["reference.py", "reference"])
def test_a_suite_of_the_current_folder_is_found_from_the_ports(suite):
    shutil.copy(TOY, "reference.py")
    first, show, check, _ = printed_commands("python", "ports/mine", "--suite", suite)
    table = tomllib.loads(Path("ports/mine/conformance.toml").read_text())["port"]["python"]
    assert table["suite"] == "../../reference.py"
    assert launch(*first).returncode == launch(*show).returncode == 0
    assert "python: 14 unsupported" in launch(*check, text=True).stdout


def test_a_stub_agrees_once_its_last_line_is_written():
    *_, check, _ = printed_commands("python", "port", "--suite", TOY)
    file = Path("port/operations.py")
    assert "# Input: {prices: [number]}\n# Output: {total: number}" in file.read_text()
    body = (
        "if not prices: raise ValueError\n"
        '    return {"total": __import__("functools").reduce(float.__add__, prices)}'
    )
    file.write_text(file.read_text().replace("raise NotImplementedError", body, 1))
    assert "python: 14 agree" in conformance(*check).output


@pytest.mark.parametrize("obstacle", ["port", "port/src", "port/src/main.rs", "port/Cargo.toml"])
@pytest.mark.parametrize("make", [Path.touch, lambda path: path.symlink_to("nowhere")])
def test_nothing_is_written_if_anything_is_in_the_way(obstacle, make):
    Path(obstacle).parent.mkdir(parents=True, exist_ok=True)
    make(Path(obstacle))
    before = contents()
    done = conformance("init", "rust", "port")
    assert done.exit_code == 2
    assert f"Nothing was written, because {obstacle} would be overwritten" in done.output
    assert contents() == before


def test_a_write_that_fails_leaves_nothing_behind(monkeypatch):
    real = Path.open

    def full(path, *arguments, **options):
        if path.name == "main.rs":
            raise OSError(28, "No space left on device")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", full)
    done = conformance("init", "rust", "new/port")
    assert "Can't write new/port/src/main.rs: No space left on device." in done.output
    assert (done.exit_code, contents()) == (2, {})


def test_other_files_of_the_folder_are_left_alone():
    Path("notes.txt").write_text("mine")
    assert conformance("init", "go", ".").exit_code == 0
    assert Path("notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("nodejs", "port"), 'Did you mean "node"? The languages are elixir, go,'),
        (("go", "port", "--suite", "absent.py"), "The suite absent.py does not exist"),
    ],
)
def test_a_wrong_name_is_refused_before_anything_is_written(words, message):
    done = conformance("init", *words)
    assert message in done.output
    assert (done.exit_code, contents()) == (2, {})


@pytest.mark.parametrize("name", language.names())
def test_the_file_to_go_on_with_marks_the_place(name):
    conformance("init", name, ".")
    assert "The next operation goes here" in Path(language.load(name).operations).read_text("utf-8")
