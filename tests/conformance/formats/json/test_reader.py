import json
import math
import random

import pytest

from conformance.formats.json import JsonError, NotJsonError, outline, parse, parse_file, quick
from conformance.limits import MAX_DEPTH, MAX_DIGITS
from tests.conformance.comparison import oracle


def strictly(data):
    """The standard library's reading, with a key given twice as an error."""

    def unique(pairs):
        if len(dict(pairs)) < len(pairs):
            raise ValueError
        return dict(pairs)

    return json.loads(data.decode(), object_pairs_hook=unique)


def outcome(parser, data):
    try:
        return repr(parser(data)).replace("-0.0", "0.0").replace("-0", "0")
    except (ValueError, JsonError):
        return "refused"


@pytest.fixture
def tiny_pieces(monkeypatch):
    monkeypatch.setattr(quick, "_PIECE", 3)


@pytest.mark.usefixtures("tiny_pieces")
@pytest.mark.parametrize("seed", range(3))
def test_whole_and_damaged_texts_read_as_the_standard_library_reads_them(seed):
    generator = random.Random(seed)
    scraps = [*(bytes([byte]) for byte in b'[]{},:"\\.1- \xff'), b"", b'"a": 1,', b"9" * 20]
    refused = 0
    for _ in range(3000):
        scalars = generator.choice([oracle.SCALARS, [0.5, 2**64 + 1], [0.5, 1, "],", '"},']])
        value = oracle.any_value(generator, scalars=scalars)
        layout = generator.choice([{}, {"indent": 1}, {"separators": (",", ":")}])
        data = json.dumps(value, ensure_ascii=generator.random() < 0.5, **layout).encode()
        for _ in range(generator.randrange(3)):
            at = generator.randrange(len(data) + 1)
            data = data[:at] + generator.choice(scraps) + data[at + generator.randrange(2) :]
        wanted = outcome(strictly, data)
        if b"NaN" not in data or wanted != "refused":
            assert outcome(parse, data) == wanted, data
        refused += wanted == "refused"
    assert 500 < refused < 2500


@pytest.mark.usefixtures("tiny_pieces")
@pytest.mark.parametrize(
    "text", ["[1111,]", "[1111,     ,1]", "[    ,1]", "[1111],[1]", "\f[1,11]"]
)
def test_cutting_a_list_into_pieces_hides_no_stray_comma(text):
    with pytest.raises(NotJsonError):
        parse(text.encode())


def test_json_lines_read_as_the_list_of_their_values():
    generator = random.Random(1)
    for _ in range(500):
        scalars = generator.choice([oracle.SCALARS, [0.5, 2**64 + 1]])
        values = [oracle.any_value(generator, 2, scalars) for _ in range(generator.randint(2, 4))]
        text = generator.choice(["\n", "\n \n"]).join(map(json.dumps, values))
        found = parse_file((text + generator.choice(["", "\n"])).encode())
        assert repr(found) == repr(values)


def test_doubles_are_rounded_as_python_rounds_them():
    generator = random.Random(2)
    texts = ["2.2250738585072011e-308", "9007199254740993.0", "2.4703282292062328e-324", "1e-999"]
    texts += [f"0.{generator.getrandbits(90)}e{generator.randint(-320, 308)}" for _ in range(5000)]
    assert parse(f"[{','.join(texts)}]".encode()) == list(map(float, texts))


@pytest.mark.parametrize("number", [2**63, 2**64, -(2**63) - 1, 10**23 + 1, -(10**400)])
@pytest.mark.parametrize("frame", ["{}", "[0.5,{}]", '{{"a.b":{}}}', "[\t{}]"])
def test_an_integer_keeps_every_digit(number, frame):
    assert str(number) in repr(parse(frame.format(number).encode()))


def test_non_finite_numbers_are_read_as_languages_print_them():
    found = parse(b'[NaN, -nan, Infinity, +Inf, -inf, 1e999, "nan, inf"]')
    assert repr(found) == repr([math.nan] * 2 + [math.inf] * 2 + [-math.inf, math.inf, "nan, inf"])


def test_a_key_given_twice_is_refused_with_its_line():
    with pytest.raises(JsonError, match='the key "a" twice') as caught:
        parse(b'{"a": {"a": "}"},\n "b": {"b": 1},\n "\\u0061": 2}')
    assert caught.value.line == 3


@pytest.mark.parametrize(("opening", "closing"), [(b"[", b"]"), (b'{"a":', b"}"), (b"[[],", b"]")])
def test_nesting_is_allowed_up_to_the_limit(opening, closing):
    assert parse(opening * (MAX_DEPTH - 1) + b"[]" + closing * (MAX_DEPTH - 1))
    with pytest.raises(JsonError, match="nested deeper"):
        parse(opening * MAX_DEPTH + b"[]" + closing * MAX_DEPTH)


def test_brackets_in_text_are_not_nesting():
    assert parse(b'"\\"' + b"[" * 1000 + b'"') == '"' + "[" * 1000


def test_too_many_digits_or_values_are_refused(monkeypatch):
    assert parse(b"-" + b"9" * MAX_DIGITS) == 1 - 10**MAX_DIGITS
    with pytest.raises(JsonError, match="digits"):
        parse(b"9" * (MAX_DIGITS + 1))
    monkeypatch.setattr(outline, "MAX_VALUES", 10)
    for data in json.dumps([0] * 10).encode(), b"0\n" * 11:
        with pytest.raises(JsonError, match="10 values"):
            parse_file(data)
