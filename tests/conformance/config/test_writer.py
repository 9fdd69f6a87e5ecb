import pytest

from conformance.config import writer
from conformance.errors import ConformanceError

TEXT = """\
# Our ports.
[port.mine]  # The first.
command = ['./run']  # Built by hand.
accept = [
  "kahan-sum",  # DoubleStream.
  "last-pivot",
]
timeout = 5

# Someone else's.
[port.other]
results = "other.jsonl"
"""


@pytest.fixture
def path(tmp_path):
    file = tmp_path / "conformance.toml"
    file.write_text(TEXT)
    return file


def test_only_the_keys_that_change_are_touched(path):
    assert not writer.write(path, "mine", {"command": ["./run"], "results": ""})
    assert writer.write(path, "mine", {"accept": ["kahan-sum", "intercept-last"]})
    assert path.read_text() == TEXT.replace("last-pivot", "intercept-last")


def test_a_new_key_stays_with_its_table(path):
    writer.write(path, "mine", {"fixtures": "cases"})
    assert path.read_text() == TEXT.replace("timeout = 5\n", 'timeout = 5\nfixtures = "cases"\n')


def test_a_new_port_goes_last_under_any_name(path):
    writer.write(path, "c#", {"command": ["dotnet", 'a "b" \\c']})
    assert path.read_text().startswith(TEXT)
    assert writer.draft(path, "c#", {}).command == ("dotnet", 'a "b" \\c')


def test_results_replace_a_command(path):
    port = writer.draft(path, "mine", {"command": (), "results": "r.jsonl"})
    assert (port.command, port.results.name, port.timeout) == ((), "r.jsonl", 5)
    assert path.read_text() == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_from_windows_keeps_its_line_ends(path, encoding):
    path.write_text(TEXT, encoding, newline="\r\n")
    writer.write(path, "other", {"results": "new.jsonl"})
    assert path.read_bytes().decode() == TEXT.replace("other.jsonl", "new.jsonl").replace(
        "\n", "\r\n"
    )


@pytest.mark.parametrize(
    "text",
    [
        '[port]\nmine = {results = "r"}\n',
        'port.mine.results = "r"\n',
        '[port]\nmine.results = "r"\n',
        'port = {mine = {results = "r"}}\n',
    ],
)
def test_a_port_is_found_however_toml_spells_it(path, text):
    path.write_text(text)
    writer.write(path, "mine", {"results": "s", "accept": ["kahan-sum@normal"] * 8})
    assert writer.draft(path, "mine", {}).accept[0] == "kahan-sum@normal"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[port.mine\n", "not valid TOML"),
        ('port = {a = {results = "r"}}\n', "inside braces"),
        ('[port.Mine]\nresults = "r"\n', "share a file"),
    ],
)
def test_a_file_that_would_not_read_back_is_left_alone(path, text, message):
    path.write_text(text)
    with pytest.raises(ConformanceError, match=message):
        writer.write(path, "mine", {"results": "r"})
    assert path.read_text() == text
