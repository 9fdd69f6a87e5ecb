"""The Japanese pages say what the English ones do, as far as a program can tell."""

import hashlib
import re
from collections import Counter
from itertools import zip_longest

import pytest
from markdown_it import MarkdownIt

from tests.checkout import ROOT

ENGLISH, JAPANESE, GUIDE, JAPANESE_GUIDE = (
    (ROOT / "docs" / f"{name}{ending}").read_text(encoding="utf-8")
    for name in ("specification/core", "porting")
    for ending in (".md", ".ja.md")
)
COMMENT = re.compile(r"#(.*)")
SYMBOL = re.compile(r"`[^`]+`|\d+(?:\.\d+)?(?:e-?\d+)?|[<>]=?|[=+·−/^|]| - ")
FORMULA = re.compile(r"[!-~·−]+(?: [!-~·−]+)*")


def passages(page):
    """Each heading, paragraph, item, cell and listing, as its prose and its lines of code."""
    for token in MarkdownIt().enable("table").parse(page):
        if token.type == "fence":
            lines = COMMENT.sub("", token.content).splitlines()
            code = [line.rstrip() for line in lines if line.strip()]
            yield "。".join(COMMENT.findall(token.content)), code
        elif token.type == "inline" and not re.fullmatch(r"\[.*\]\(core.*\)", token.content):
            yield " ".join(re.sub(r"\]\([\w./#-]+\)|\*\*", "。", token.content).split()), []


def drift(english, japanese):
    """The first passages that differ in their code, names, numbers or formulas, if any."""
    for pair in zip_longest(passages(english), passages(japanese), fillvalue=("", None)):
        (prose, code), (translated, same_code) = pair
        original = " ".join([prose, *(code or [])])
        formulas = [each.strip("[") for each in FORMULA.findall(translated)]
        if (
            code != same_code
            or Counter(SYMBOL.findall(prose)) != Counter(SYMBOL.findall(translated))
            or any(formula not in original for formula in formulas)
        ):
            return pair
    return None


def test_the_specifications_have_the_same_operations_numbers_and_formulas():
    assert drift(ENGLISH, JAPANESE) is None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("## `mean`", "## `average`"),
        ("## `mean`", "## `median`\n\n## `mean`"),
        ("`scores`, `positives` |", "`positives`, `scores` |"),
        ("| `mean` | `values` | `mean` | `echo` |\n", ""),
        ("((2 · precision) · recall)", "(2 · (precision · recall))"),
        (">= 1e-12", "> 1e-12"),
        ("        b[i] = b[i]", "    b[i] = b[i]"),
        ("2^31 - 1", "2^31 + 1"),
        ("predicted − actual", "actual − predicted"),
        ("((x1 − x0) · (y0 + y1)) / 2", "(x1 − x0) · ((y0 + y1) / 2)"),
        ("a <= m < b", "a < m <= b"),
        ("60, 48", "48, 60"),
        ("| `2.67` |", "| `2.68` |"),
        ("F値: 0.5600", "F1値: 0.5600"),
    ],
)
def test_a_change_to_either_specification_alone_is_noticed(old, new):
    assert drift(ENGLISH.replace(old, new), JAPANESE)
    assert drift(ENGLISH, JAPANESE.replace(old, new))


def test_the_japanese_specification_was_translated_from_todays_english():
    """A rule can change by one word, such as "first", that no formula shows."""
    digest = hashlib.sha256(" ".join(ENGLISH.split()).encode()).hexdigest()[:12]
    mark = f"<!-- Translates core.md {digest} -->"
    assert JAPANESE.splitlines()[-1] == mark, (
        f"core.md has changed. Make the same change in core.ja.md, and end it with {mark}"
    )


def test_the_guides_have_the_same_passages_commands_and_names():
    def outline(page):
        return [(set(re.findall("`[^`]+`", prose)), code) for prose, code in passages(page)]

    assert outline(GUIDE) == outline(JAPANESE_GUIDE)
