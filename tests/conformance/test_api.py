from pathlib import Path

import pytest

import conformance

FIXTURE = (
    'cases:\n  - {id: price/one, op: price, why: A sign., input: {}, expected: {text: "£5"}}\n'
)
ANSWER = '{"id": "price/one", "output": {"text": "£5"}}\n'


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name):
        port = 'results = "r.jsonl"\nfixtures = "f.yaml"\n'
        texts = {"f.yaml": FIXTURE, "r.jsonl": ANSWER}
        texts["conformance.toml"] = f"# £\n[port.a]\n{port}[port.b]\n{port}"
        for each, text in texts.items():
            Path(each).write_text(text, "latin-1" if each == name else "utf-8")

    return write


@pytest.mark.parametrize("name", ["f.yaml", "r.jsonl", "conformance.toml"])
def test_a_guessed_encoding_is_one_warning_and_a_given_one_is_none(files, name, capsys, recwarn):
    files(name)
    assert conformance.check(encoding="latin-1")
    assert not recwarn.list
    with pytest.warns(UnicodeWarning, match=f"{name} is not Unicode.*give encoding=") as caught:
        conformance.check(explain=False)
    assert [warning.filename for warning in caught] == [__file__]
    assert capsys.readouterr() == ("", "")
