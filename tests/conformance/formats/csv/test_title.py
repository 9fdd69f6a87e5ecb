import pytest

from conformance import ConformanceError
from tests.conformance.formats.csv.test_reader import CLEAN, ROWS
from tests.conformance.formats.reading import plain, read, value_of
from tests.conformance.project import conformance, words_of


@pytest.fixture
def compare(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(expected, actual, *options, folders=False):
        for folder, text in ("a", expected), ("b", actual):
            (tmp_path / folder).mkdir(exist_ok=True)
            (tmp_path / folder / "t.csv").write_text(text, "utf-8")
        outcome = conformance("compare", *(n if folders else f"{n}/t.csv" for n in "ab"), *options)
        return outcome.exit_code, words_of(outcome.output)

    return run


@pytest.mark.parametrize(
    ("content", "title"),
    [
        ("Results\n" + CLEAN, "Results"),
        ("Results of run 5,,\n,,\n" + CLEAN, "Results of run 5"),
        ("Results, final\n\n" + CLEAN, "Results, final"),
        ('"Results, final",,\n' + CLEAN, "Results, final"),
        ("Results, final;;\n" + CLEAN.replace(",", ";").replace(".", ","), "Results, final"),
        ("# by: me\n# on: 2024-01-02\n" + CLEAN, "# by: me\n# on: 2024-01-02"),
        (("結果\r\n\r\n" + CLEAN.replace(",", "\t")).encode("utf-16"), "結果"),
        (("sep=|\n結果\n" + CLEAN.replace(",", "|")).encode("cp932"), "結果"),
        (",,\n,,\n" + CLEAN, ""),
    ],
)
def test_a_table_reads_the_same_under_a_title(content, title):
    document = read("csv", content)
    assert (plain(document.value), document.title) == (ROWS, title)


def test_only_a_comment_is_a_title_above_numbers():
    assert value_of("csv", "# weights\n1.5,2\n3,4\n") == [[1.5, 2], [3, 4]]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('"x"\n"1",0.5\n"2",0.25\n', "line 2: the row has 2 cells"),
        ('"a","b"\n"1","x","y"\n"2","z","w"\n', "line 2: the row has 3 cells"),
        ("5\n" + CLEAN, "line 2: the row has 3 cells"),
        ("seed,42\n" + CLEAN, "line 2: the row has 3 cells"),
        ("rmse\n0.5\n\n" + CLEAN, "line 4: the row has 3 cells"),
        ("a,b\nc\nd,e\n1,2\n3,4\n", "line 2: the row has 1 cell"),
        ("Results\n" + CLEAN + "Source: me\n", "line 5: the row has 1 cell, but line 2 has 3"),
    ],
)
def test_what_may_be_data_is_never_taken_for_a_title(content, words):
    with pytest.raises(ConformanceError, match=words):
        read("csv", content)


@pytest.mark.parametrize("folders", [False, True])
def test_two_titles_must_agree_unless_they_are_ignored(compare, folders):
    one, other = "Run 1\n" + CLEAN, "Run 2\n" + CLEAN
    assert compare(one, "Run 1,,\n\n" + CLEAN, folders=folders)[0] == 0
    status, shown = compare(one, other, "--atol", "5", folders=folders)
    assert (status, '(title) expected "Run 1" actual "Run 2"' in shown) == (1, True)
    assert compare(one, other, "--ignore", "(title)", folders=folders)[0] == 0
    assert compare(one, other, "--field", "[*].rmse", folders=folders)[0] == 0
    assert compare(one, other.replace("20", "21"), "--ignore", "(title)", folders=folders)[0] == 1


@pytest.mark.parametrize("folders", [False, True])
def test_a_title_that_one_table_lacks_is_quoted_in_a_note(compare, folders):
    for pair in (CLEAN, "Run 1\n" + CLEAN), ("Run 1\n" + CLEAN, CLEAN):
        status, shown = compare(*pair, folders=folders)
        assert (status, 'has a title, so it was left out: "Run 1".' in shown) == (0, True)
