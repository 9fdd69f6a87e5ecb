import pytest

from conformance import ConformanceError
from conformance.formats.yaml.reader import parse


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (
            "[1e-5, 1E3, 1.5e3, .5, -.5, 5., +2, -0, 0x1F]",
            [1e-5, 1e3, 1.5e3, 0.5, -0.5, 5.0, 2, 0, 31],
        ),
        ("[True, FALSE, Null, ~, 'yes', \"010\", y]", [True, False, None, None, "yes", "010", "y"]),
        ("[2024-01-02, 1.2.3, 3 apples, e5, -]", ["2024-01-02", "1.2.3", "3 apples", "e5", "-"]),
        ("{1: a, no: b, 1.0: c}", {"1": "a", "no": "b", "1.0": "c"}),
        ("a: |\n  1,2\n  3,4\nb:", {"a": "1,2\n3,4\n", "b": None}),
        ("[&a {x: 1, y: 2}, {y: 3, <<: *a}]", [{"x": 1, "y": 2}, {"x": 1, "y": 3}]),
        ("---\n[9007199254740993]\n---\n", [9007199254740993]),
    ],
)
def test_a_value_means_what_its_author_meant(text, meant):
    assert repr(parse(text, "f").value) == repr(meant)


@pytest.mark.parametrize(
    "value",
    [
        *("yes", "No", "OFF", "None", "NaN", "-inf", "010", "09", "0o17", "1_000", "1,5", "1:30"),
        *("1.234,5", "１２", "−1", "[1 2 3]", "[1,000]", "1e999", "9" * 5000, "{a:1}", "1.0d0"),
        *("0.1, 0.2", "[0.1 0.2]", "[1、2]", "{x: 1,5}", "{name: Smith, John}", "1/3", "“a”", "1,"),
        *("!!str 1", "!!python/object:os.system x", "{a: 1, a: 2}", "{[1]: 2}", "{<<: 1}"),
        *("*nowhere", "&a [*a]", "a: b", "\x01", "[" * 100_000),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_is_ambiguous_or_broken_is_refused_with_its_line(value):
    with pytest.raises(ConformanceError, match=r"^f, line 2: "):
        parse(f"first: い\nsecond: {value}\n", "f")


def test_a_syntax_error_shows_what_the_eye_misses():
    with pytest.raises(ConformanceError, match=r"2 \| \\tb: 1"):
        parse("a:\n\tb: 1\n", "f")


def test_a_text_over_the_limit_is_refused_unparsed():
    with pytest.raises(ConformanceError, match="limit of 16 MiB"):
        parse("[]," * 6_000_000, "f")


def test_a_second_document_is_not_dropped_silently():
    with pytest.raises(ConformanceError, match="line 2: a second document"):
        parse("a: 1\n---\na: 2\n", "f")


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("[*a{0}, *a{0}, *a{0}]", "aliases repeat"),
        ("{{<<: [*a{0}, *a{0}]}}", "aliases repeat"),
        ("[*a{0}]", "nested"),
    ],
)
def test_aliases_cannot_blow_up(template, message):
    lines = [f"a{n + 1}: &a{n + 1} {template.format(n)}" for n in range(300)]
    with pytest.raises(ConformanceError, match=message):
        parse("\n".join(["a0: &a0 {x: 1}", *lines]), "f")
