import pytest

from conformance.reports.text import columns, inline, log_end, passage, plain


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("正解率:\u30000.73 é\nstd::vector ## title", "正解率:\u30000.73 é\nstd::vector ## title"),
        ("a\r\n\tb", "a\n    b"),
        ("\x1b[31m\x00\r\u202e\ud800", r"\x1b[31m\x00\r\u202e\ud800"),
        ("a\n  ::error::x", "a\n  \\x3a:error::x"),
        ("a ##[group]", r"a \x23#[group]"),
    ],
)
def test_plain_keeps_writing_and_spells_out_the_rest(text, shown):
    assert plain(text) == shown
    assert plain(shown) == shown


def test_inline_text_is_one_short_line():
    assert inline("a\nb" + "c" * 100, 10) == r"a\nbcccc..."


def test_a_very_long_message_keeps_both_ends():
    shown = passage("start" + "-" * 10**6 + "end")
    assert (shown[:5], shown[-3:]) == ("start", "end")
    assert len(shown) < 4000


def test_the_end_of_a_log_shows_that_it_is_cut():
    assert log_end("one\r\ntwo\n\nthree\n\n", 2) == ["...", "two", "three"]
    assert log_end("one\n", 2) == ["one"]


def test_wide_characters_take_two_columns_and_combining_ones_none():
    assert columns("F値 e\u0301") == 5
