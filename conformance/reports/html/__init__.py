"""One page that opens offline. Verdicts and causes are in its markup; cases are drawn on demand."""

import base64
import hashlib
import json
from importlib.resources import files

import jinja2

from conformance.reports import wording
from conformance.reports.causes import account
from conformance.reports.grouping import groups
from conformance.reports.html.data import page_data
from conformance.reports.lines import WHOLE_CASE
from conformance.reports.matrix import matrix
from conformance.reports.text import inline, log_end, passage
from conformance.result import Result, Status

_SCRIPTS = ("elements.js", "picture.js", "cases.js", "page.js")


def render(result: Result) -> str:
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"inline": inline, "passage": passage}
    script, style = "\n".join(map(_asset, _SCRIPTS)), _asset("page.css")
    data = json.dumps(page_data(result), separators=(",", ":"), ensure_ascii=False)
    present = {each.status for port in result.ports for each in port.cases}
    return environment.from_string(_asset("page.html.jinja")).render(
        result=result,
        matrix=matrix(result),
        statuses=[status for status in Status if status in present],
        wording=wording,
        account=account,
        groups=groups,
        log=lambda port: "\n".join(log_end(wording.port_log(port), WHOLE_CASE.log)),
        # Inside a script element, only `<` can start markup.
        data=data.replace("<", "\\u003c"),
        script=script,
        style=style,
        policy=f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}",
    )


def _asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
