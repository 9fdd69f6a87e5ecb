from pathlib import Path

import pytest
import yaml

from conformance import ConformanceError, formats
from tests.conformance.formats.reading import paths, read, value_of


@pytest.mark.parametrize(
    ("name", "format"),
    [("a.CSV", "csv"), ("a.yml", "yaml"), ("a.txt", "text"), ("a.jsonl", "json"), ("a.out", None)],
)
def test_the_extension_names_the_format(name, format):
    assert formats.format_of(Path(name)) == format


@pytest.mark.parametrize("format", formats.names())
def test_no_format_takes_an_empty_file(format):
    with pytest.raises(ConformanceError, match=f"a.{format}"):
        read(format, b"")


def test_yaml_that_a_program_wrote_is_read_as_it_was_meant():
    value = {"a": [1e-5, 1e22, None, True], "ids": ["12e3", "008", "no", "None"], "big": 2**70}
    assert value_of("yaml", yaml.safe_dump(value)) == value
    assert value_of("yaml", "a: 1e-5\n---\na: 007\n---\n") == [{"a": 1e-5}, {"a": "007"}]
    assert paths("yaml", "a: [.nan, 1]", "a: [.NaN, 2]") == ["a[1]"]


@pytest.mark.parametrize("text", ["a: 1\na: 1", "a: !!python/object:os.system x", "# nothing"])
def test_yaml_with_a_key_twice_a_tag_or_no_value_is_refused(text):
    with pytest.raises(ConformanceError):
        read("yaml", text)
