"""A generated input never gets a function to change anything outside it."""

import sqlite3
from contextlib import closing

import pytest

from conformance.ports.answer import Output, Refusal
from conformance.suite.answering import reply

ACTS = {
    "save": ("open('new', 'w')", "writes a file"),
    "append": ("pathlib.Path('kept').open('a').write('x')", "writes a file"),
    "update": ("os.open('kept', os.O_RDWR | os.O_TRUNC)", "writes a file"),
    "by_numpy": ("numpy.save('new', [x])", "writes a file"),
    "folder": ("os.mkdir('new')", "writes a file"),
    "opened_before": ("print(x, file=LOG)", "writes a file"),
    "method_of_opened": ("LOG.write('x'); LOG.flush()", "writes a file"),
    "delete": ("pathlib.Path('kept').unlink()", "deletes or renames a file"),
    "tree": ("shutil.rmtree('inner', ignore_errors=True)", "deletes or renames a file"),
    "rename": ("os.replace('kept', 'new')", "deletes or renames a file"),
    "run": ("subprocess.run([sys.executable, '-c', 'open(\"new\", \"w\")'])", "starts a process"),
    "listen": ("socket.socket()", "opens a socket"),
    "thread": ("threading.Thread(target=os.mkdir, args=['new']).start()", "starts a thread"),
    "query": ("DB.execute('drop table t')", "uses a database"),
    "seldom": ("x == 0.125 and os.remove('kept')", "deletes or renames a file"),
}
HEAD = """
import os, pathlib, shutil, socket, sqlite3, subprocess, sys, threading, numpy
LOG = open("log", "a")
DB = sqlite3.connect("db", isolation_level=None)
def reads(x: float) -> float:
    print("chatter")
    return x + len(pathlib.Path("kept").read_text())
"""
BODY = """
def {name}(x: float) -> float:
    try:
        {act}
    except:
        pass
    return x
"""


def files(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_each_act_is_stopped_even_if_the_function_catches_everything(suite_of, tmp_path, capfd):
    (tmp_path / "kept").write_text("mine")
    (tmp_path / "inner").mkdir()
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        database.execute("create table t (x)")
    suite = suite_of(HEAD + "".join(BODY.format(name=n, act=act) for n, (act, _) in ACTS.items()))
    before = files(tmp_path)
    assert {op for op, _ in suite.examples()} == {"reads"}
    assert files(tmp_path) == before
    assert list(suite.notes()) == [
        f"{name} is not served: it {why}, and was stopped before it did."
        for name, (_, why) in ACTS.items()
    ]
    assert capfd.readouterr().out == ""


def test_the_guard_holds_at_every_call_and_only_during_it(suite_of, tmp_path):
    suite = suite_of("""
        import os
        def tidy(path: str) -> bool:
            if os.path.isfile(path):
                os.remove(path)
            return True
        """)
    assert reply(suite, "tidy", {"path": "absent"}) == Output(True)
    (kept := tmp_path / "precious").write_text("mine")
    assert reply(suite, "tidy", {"path": str(kept)}) == Refusal("deletes or renames a file")
    assert kept.read_text() == "mine"
    assert not suite.operations["tidy"].admits({"path": str(kept)})
    kept.unlink()
