"""What holds for all formats together."""

import json
import re
from importlib import import_module
from xml.etree.ElementTree import fromstring

import pytest

from conformance.errors import ConformanceError
from conformance.reports import FORMATS, terminal, write
from tests.conformance.reports.results import (
    CONTROLS,
    MARKUP,
    case,
    every_verdict,
    port,
    result,
    saying,
)

RESULT = every_verdict()
PASSING = {"agree", "accepted", "within-tolerance", "known-failure"}
VERDICTS = {port.name: "pass" if port.name in PASSING else "fail" for port in RESULT.ports}
VERDICTS["unbuilt"] = "error"
CASES = {(port.name, each.case.id): each.status for port in RESULT.ports for each in port.cases}
PROBLEMS = ["The build failed with status 1.", "It crashed once, with status 139."]


def render(name, result=RESULT):
    return import_module(f"conformance.reports.{name}").render(result)


def test_the_terminal_gives_every_verdict():
    lines = terminal.render(RESULT, width=1000).splitlines()
    names, verdicts = lines[lines.index("") + 1].split(), lines[-2].split()[1:]
    assert dict(zip(names, verdicts, strict=True)) == VERDICTS


def test_json_gives_every_verdict():
    ports = json.loads(render("json"))["ports"]
    assert {port["name"]: port["verdict"] for port in ports} == VERDICTS
    assert {port["name"] for port in ports if port["ok"]} == PASSING
    assert {(p["name"], c["id"]): c["status"] for p in ports for c in p["cases"]} == CASES


def test_junit_gives_every_verdict():
    suites = fromstring(render("junit"))
    assert {s.get("name") for s in suites if s.get("failures") == s.get("errors") == "0"} == PASSING
    failing = {
        (suite.get("name"), test.get("name")): outcome.get("type")
        for suite in suites
        for test in suite.iter("testcase")
        for outcome in test
        if outcome.tag != "skipped"
    }
    whole = {(name, "(the port)"): "port" for name in ("unbuilt", "flaky", "silent")}
    assert failing == {key: status for key, status in CASES.items() if not status.passes} | whole


def test_markdown_gives_every_verdict():
    rows = re.findall(r"^\| `(.+?)` \| \S+ (pass|fail|error) \|", render("markdown"), re.MULTILINE)
    assert dict(rows) == VERDICTS


def test_the_page_gives_every_verdict(opened):
    page = opened(RESULT)
    rows = [text.split()[:2] for text in page.locator("#matrix tbody th").all_inner_texts()]
    assert {name: verdict for verdict, name in rows} == VERDICTS
    page.select_option("[name=status]", "")
    listed = page.eval_on_selector_all(
        ".case",
        """rows => rows.map(row => [
            row.closest("article").querySelector("h3").firstChild.data,
            row.querySelector("code").textContent,
            row.querySelector(".badge").matches(".pass")])""",
    )
    passes = {key: status.passes for key, status in CASES.items()}
    assert {(name, id): passed for name, id, passed in listed} == passes


@pytest.mark.parametrize("name", ["terminal", *FORMATS])
def test_every_format_gives_errors_and_faults(name):
    assert all(problem in render(name) for problem in PROBLEMS)


@pytest.mark.parametrize("name", ["terminal", *FORMATS])
@pytest.mark.parametrize("text", CONTROLS)
def test_control_characters_stay_text(name, text):
    report = render(name, saying(text))
    assert report.replace("\n", "").replace("\u3000", "").isprintable()
    assert not re.search(r"^\s*::", report, re.MULTILINE)


@pytest.mark.parametrize("name", ["terminal", "json", "junit", "markdown"])
def test_a_report_printed_in_ci_gives_no_command(name):
    report = render(name, saying("x ###[error]x ##vso[task.complete] ##teamcity[x]"))
    assert not re.search(r"##(vso|teamcity)?\[", report)


def test_junit_makes_a_ci_server_attach_no_file():
    assert "[[ATTACHMENT|" not in render("junit", saying("[[ATTACHMENT|planted]]"))


@pytest.mark.parametrize("text", MARKUP + CONTROLS[:4] + CONTROLS[5:])
def test_json_keeps_foreign_text_exactly(text):
    assert json.loads(render("json", saying(text)))["ports"][0]["log"] == text


def test_markup_stays_text_in_the_page(opened):
    def elements(text):
        page = opened(saying(text))
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        page.wait_for_selector(".case:last-child .body")
        assert "planted" not in page.title()
        assert text in page.locator(".note").last.text_content()
        # A command has an element for each of its words.
        return page.eval_on_selector_all(":not(.copy > span)", "all => all.map(e => e.tagName)")

    assert elements(" ".join(MARKUP)) == elements("harmless")


@pytest.mark.parametrize("name", ["markdown", "junit", "html"])
def test_a_pass_on_part_of_the_cases_says_so(name):
    assert "on 1 of 724 cases" in render(name, result(port(case("a/b"), not_chosen=723)))
    assert "in mean only" in render(name, result(port(case("a/b"), fields=("mean",))))
    assert "ignoring time" in render(name, result(port(case("a/b"), ignored=("time",))))


def test_each_format_is_written_to_its_file(tmp_path):
    files = {name: tmp_path / "new" / name for name in FORMATS}
    write(RESULT, files)
    assert all("gauss-jordan" in file.read_text(encoding="utf-8") for file in files.values())


def test_a_file_that_cannot_be_written_is_named_and_stops_no_other(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(ConformanceError, match="folder"):
        write(RESULT, {"junit": tmp_path / "folder", "json": tmp_path / "report.json"})
    assert json.loads((tmp_path / "report.json").read_bytes())["ok"] is False
