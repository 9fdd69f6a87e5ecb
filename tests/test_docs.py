"""The docs' commands run, and print what the docs show. `...` stands for any text."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import update_docs
from tests.checkout import ROOT, copy_to
from tests.toolchains import require_port

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("[ep]*/*/README.md")])
BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.DOTALL | re.MULTILINE)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def text(page):
    return page.read_text(encoding="utf-8")


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def shows(shown, printed):
    lines = (
        "(?:.*\n)*?"
        if line.strip() == "..."
        else ".*".join(map(re.escape, line.split("..."))) + "\n"
        for line in shown.splitlines()
    )
    return re.fullmatch("".join(lines), re.sub(r" *\n|(?<=.)\Z", "\n", printed))


@each([page for page in PAGES if "```console" in text(page)])
def test_the_commands_print_what_is_shown(page, tmp_path):
    folder = copy_to(tmp_path / "checkout")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = {**os.environ, "PATH": path, "PYTHONUTF8": "1"}
    status = 0
    for language, title, body in BLOCK.findall(text(page)):
        if title.startswith("end of "):
            with (folder / title.removeprefix("end of ")).open("a", encoding="utf-8") as file:
                file.write(body)
        elif title:
            (folder / title).parent.mkdir(parents=True, exist_ok=True)
            (folder / title).write_text(body, encoding="utf-8")
        for command, shown in COMMAND.findall(body) if language == "console" else ():
            if command == "echo $?":
                assert f"{status}\n" == shown
                status = 0
                continue
            assert status == 0, f"The command before `{command}` failed unnoticed."
            if command.startswith("cd "):
                folder /= command.removeprefix("cd ")
                continue
            for port in re.findall(r"--port (\w+)", command):
                require_port(port)
            done = subprocess.run(
                ["sh", "-c", f"exec 2>&1; {command}"], cwd=folder, env=env, capture_output=True
            )
            status, printed = done.returncode, done.stdout.decode()
            assert shows(shown, printed), f"$ {command}\n{printed}"
    assert status == 0


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", BLOCK.sub("", text(page)))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each(PAGES)
def test_the_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", text(page))
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), f"{target}#{anchor}"


@each([page for page in PAGES if "<!-- table:" in text(page)])
def test_the_tables_follow_the_declarations(page):
    assert update_docs.updated(text(page)) == text(page), "Run scripts/update_docs.py."
