from collections import Counter

import pytest
from markdown_it import MarkdownIt

from conformance.reports.markdown import MAX_BYTES, render
from tests.conformance.reports.results import (
    MARKUP,
    case,
    crowd,
    differing,
    haskell,
    port,
    result,
    saying,
)

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def structure(checked):
    blocks = PARSER.parse(render(checked))
    tokens = [token for block in blocks for token in (block, *(block.children or []))]
    markup = [token.content for token in tokens if token.type.startswith("html")]
    return Counter(token.type for token in tokens if token.type != "text"), markup


def test_the_summary_has_the_verdict_the_cause_and_the_values():
    page = PARSER.render(render(result(haskell())))
    assert page.startswith("<h2>Conformance: The check fails</h2>")
    assert "<strong>Cause, confirmed on all 243 answers" in page
    assert "<code>--accept gauss-jordan --accept intercept-last</code>" in page
    assert "expected 7730.457421687023" in page


@pytest.mark.parametrize("text", [*MARKUP, "`", "ends in \\", " spaced ", "1. x", "# x", "---"])
def test_markup_adds_no_element(text):
    assert structure(saying(text)) == structure(saying("harmless"))


@pytest.mark.parametrize(
    "checked",
    [
        crowd(ports=15),
        crowd(ports=400, cases=3, ops=3),
        crowd(ports=2, cases=2000, ops=2000),
        result(port(differing("a/b"), notes=("語" * 5000,) * 100)),
    ],
)
def test_the_size_is_bounded_and_the_cut_is_owned_up_to(checked):
    summary = render(checked)
    assert len(summary.encode()) <= MAX_BYTES
    assert PARSER.render(summary).endswith("have the rest.</p>\n")


def test_a_failing_port_is_the_last_to_be_cut():
    passing = [port(case("a/b"), name=f"port-{number}") for number in range(2000)]
    assert "| `last` | ❌ fail |" in render(result(*passing, port(differing("a/b"), name="last")))
