"""No process outlives the runner, however the run ends."""

import signal
import subprocess
import sys
import time

import psutil
import pytest

from conformance.ports import live
from tests.checkout import ROOT
from tests.conformance.ports.live.fakes import Fake, cases

RUNNER = """
import pathlib, signal, sys
from functools import partial
from conformance.ports import live
from tests.conformance.ports.live.fakes import Fake, cases
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
ports = [Fake("leaves_children", pathlib.Path(folder)) for folder in sys.argv[1:]]
live.side_by_side([partial(port.ask, cases(2, bad={1})) for port in ports])
"""


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_children_that_hold_the_pipes_neither_fail_the_run_nor_survive_it(tmp_path):
    port = Fake("leaves_children", tmp_path)
    before = psutil.Process().children()
    said = port.ask(cases(3))
    assert (port.verdicts, said.faults, port.survivors()) == ({}, (), [])
    assert set(psutil.Process().children()) <= set(before)


def test_a_build_leaves_no_children(tmp_path):
    port = Fake("leaves_children", tmp_path)
    live.build(port.program)
    assert port.survivors() == []


def test_a_process_whose_environment_cant_be_read_is_passed_over(tmp_path, monkeypatch):
    def environ(process):
        raise SystemError("proc_environ returned a result with an exception set")

    monkeypatch.setattr(psutil.Process, "environ", environ)
    port = Fake("behaves", tmp_path)
    assert (port.ask(cases(3)).faults, port.verdicts) == ((), {})


def test_other_processes_are_left_alone(tmp_path):
    command = [sys.executable, "-c", "print(input())"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bystander:
        Fake("leaves_children", tmp_path).ask(cases(1))
        assert bystander.communicate(b"alive\n")[0].strip() == b"alive"


def test_an_error_in_one_task_ends_the_ports_of_the_others(tmp_path):
    port = Fake("leaves_children", tmp_path)

    def fail():
        eventually((tmp_path / "children.ready").exists)
        raise KeyError

    with pytest.raises(KeyError):
        live.side_by_side([lambda: port.ask(cases(1, bad={0})), fail])
    assert port.survivors() == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_signal_ends_every_port_and_then_the_runner(name, tmp_path):
    number = getattr(signal, name)
    folders = [tmp_path / "first", tmp_path / "second"]
    for folder in folders:
        folder.mkdir()
    runner = subprocess.Popen([sys.executable, "-c", RUNNER, *folders], cwd=ROOT)
    try:
        eventually(lambda: all((folder / "children.ready").exists() for folder in folders))
        for _ in range(2):  # An impatient second one must not cut the clean-up short.
            runner.send_signal(number)
            time.sleep(0.1)
        assert runner.wait(60) == -number
    finally:
        runner.kill()
    ports = [Fake("leaves_children", folder) for folder in folders]
    if name == "SIGKILL":
        eventually(lambda: not any(port.survivors() for port in ports))
    assert [(port.survivors(), port.launches) for port in ports] == [([], 1)] * 2
