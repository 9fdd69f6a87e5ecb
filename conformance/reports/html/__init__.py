"""One page that opens offline. Verdicts and causes are in its markup; cases are drawn on demand."""

import base64
import hashlib
import json
from importlib.resources import files

import jinja2

from conformance.reports import wording
from conformance.reports.causes import account, cases_by_cause
from conformance.reports.grouping import groups
from conformance.reports.html.cells import LOOKS, drawn_rows
from conformance.reports.html.data import page_data
from conformance.reports.lines import WHOLE_CASE
from conformance.reports.notes import port_notes
from conformance.reports.text import inline, log_end, passage
from conformance.result import Result, Status

_SCRIPTS = ("elements.js", "view.js", "picture.js", "cases.js", "page.js")
# Widths in rem, which page.css keeps to.
_PAGE = 84
_FIRST_COLUMN = 24
_COLUMN = 2.5


def render(result: Result) -> str:
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"inline": inline, "passage": passage}
    rows = drawn_rows(result)
    ops = [drawn.op for row in rows[:1] for drawn in row]
    script, style = "\n".join(map(_asset, _SCRIPTS)), _style(len(ops))
    looks = {drawn.look for row in rows for drawn in row}
    data = json.dumps(page_data(result), separators=(",", ":"), ensure_ascii=False)
    present = {each.status for port in result.ports for each in port.cases}
    return environment.from_string(_asset("page.html.jinja")).render(
        result=result,
        ops=ops,
        rows=rows,
        looks=[look for look in LOOKS.values() if look in looks],
        causes=sorted({name for port in result.ports for name in cases_by_cause(port)}),
        statuses=[status for status in Status if status in present],
        wording=wording,
        account=account,
        groups=groups,
        notes=port_notes,
        log=lambda port: "\n".join(log_end(wording.port_log(port), WHOLE_CASE.log)),
        # Inside a script element, only `<` can start markup.
        data=data.replace("<", "\\u003c"),
        script=script,
        style=style,
        policy=f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}",
    )


def _style(columns: int) -> str:
    """The matrix is a table only in a window that has room for all its columns."""
    needed = _FIRST_COLUMN + _COLUMN * columns
    narrow = f"(width < {needed}rem)" if needed <= _PAGE else "all"
    return f"{_asset('page.css')}\n@media {narrow} {{\n{_asset('narrow.css')}}}\n"


def _asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
