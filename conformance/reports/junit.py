"""JUnit XML that both Jenkins's and Ant's schema accept: a suite a port, a test a case."""

from collections.abc import Mapping
from datetime import UTC, datetime
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from conformance.reports import wording
from conformance.reports.causes import account
from conformance.reports.grouping import groups, homes
from conformance.reports.lines import WHOLE_CASE, case_lines, joined
from conformance.reports.notes import port_notes
from conformance.reports.terminal import describe_explanation
from conformance.reports.text import inline, log_end, passage
from conformance.result import CaseResult, PortResult, Result, Status

_ELEMENTS = {
    Status.KNOWN_FAILURE: "skipped",
    Status.CRASHED: "error",
    Status.TIMED_OUT: "error",
}


def render(result: Result) -> str:
    root = Element("testsuites")
    timestamp = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S")
    # With no suite at all, a CI server would show a pass.
    ports = result.ports or (PortResult("conformance", error=wording.overall(result)),)
    for index, port in enumerate(ports):
        root.append(_suite(port, {"id": str(index), "timestamp": timestamp}))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _suite(port: PortResult, attributes: Mapping[str, str]) -> Element:
    name = inline(port.name)
    suite = Element("testsuite", {"name": name, "package": "conformance", **attributes})
    properties = SubElement(suite, "properties")
    if scope := wording.scope(port):
        SubElement(properties, "property", name="checked", value=scope)
    problems = wording.problems(port)
    if problems or not port.cases:
        summary = wording.port_summary(port)
        test = SubElement(suite, "testcase", name="(the port)", classname=name, time="0")
        error = SubElement(test, "error", type="port", message=f"{name}: {summary}")
        error.text = "\n".join(problems)

    found, failures = account(port), groups(port)
    headings = homes(failures)
    for each in port.cases:
        cause = [headings.get(each.case.id, ""), found.headline if found else ""]
        about = "\n".join(filter(None, cause)) if each.status is Status.DIFFER else ""
        suite.append(_test(name, each, about and f"\n\n{about}"))

    said = [f"{name}: {wording.port_summary(port)}", wording.port_extent(port)]
    said += map(passage, port_notes(port))
    said += [describe_explanation(port)]
    said += [group.heading for group in failures if not group.home]
    SubElement(suite, "system-out").text = "\n".join(filter(None, said))
    SubElement(suite, "system-err").text = "\n".join(log_end(port.log, WHOLE_CASE.log))

    tags = {"failures": "failure", "errors": "error", "skipped": "skipped"}
    suite.set("tests", str(len(suite.findall("testcase"))))
    suite.attrib |= {key: str(len(suite.findall(f"testcase/{tag}"))) for key, tag in tags.items()}
    suite.attrib |= {"hostname": "localhost", "time": "0"}
    return suite


def _test(port: str, result: CaseResult, cause: str) -> Element:
    classname = f"{port}.{inline(result.case.op)}"
    test = Element("testcase", name=inline(result.case.id), classname=classname, time="0")
    tag = _ELEMENTS.get(result.status, None if result.status.passes else "failure")
    if tag is not None:
        outcome = SubElement(test, tag, type=result.status, message=wording.case_summary(result))
        outcome.text = joined(case_lines(result, WHOLE_CASE)) + cause
    return test
