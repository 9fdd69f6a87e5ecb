from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest
import xmlschema

from conformance.reports.junit import render
from tests.conformance.reports.results import (
    CONTROLS,
    MARKUP,
    every_verdict,
    haskell,
    result,
    saying,
)


@pytest.fixture(scope="module")
def schema():
    return xmlschema.XMLSchema(Path(__file__).with_name("junit.xsd"))


@pytest.mark.parametrize("checked", [every_verdict(), result(), *map(saying, MARKUP + CONTROLS)])
def test_the_report_is_valid(schema, checked):
    schema.validate(fromstring(render(checked).encode()))


def test_a_suite_counts_its_tests_by_outcome():
    counts = {
        suite.get("name"): [
            int(suite.get(key)) for key in ("tests", "failures", "errors", "skipped")
        ]
        for suite in fromstring(render(every_verdict()))
    }
    assert counts["agree"] == [2, 0, 0, 0]
    assert counts["haskell"] == [3, 2, 0, 0]
    assert counts["crashed"] == counts["flaky"] == [2, 0, 1, 0]
    assert counts["known-failure"] == [2, 0, 0, 1]
    assert counts["unbuilt"] == counts["silent"] == [1, 0, 1, 0]


def test_a_failure_holds_the_marked_values_and_the_cause():
    root = fromstring(render(result(haskell())))
    failure = root.find(".//testcase[@classname='haskell.solve']/failure")
    assert failure.attrib == {"type": "differ", "message": "1 value differs by 4 ULP"}
    assert "expected 7730.457421687023" in failure.text
    assert "Cause, confirmed" in failure.text
    assert "--accept gauss-jordan" in root.findtext(".//system-out")


def test_a_result_without_ports_is_no_pass():
    assert fromstring(render(result())).find(".//error") is not None
