import itertools
import signal
import subprocess
import sys
import threading
from functools import partial

import psutil
import pytest

from conformance.errors import ConformanceError
from conformance.ports import live
from tests.conformance.ports.live.fakes import Fake, cases
from tests.conformance.project import CONFORMANCE


def test_tasks_run_at_once_and_their_results_keep_the_order():
    barrier = threading.Barrier(3, timeout=60)

    def task(number):
        barrier.wait()
        return number

    assert live.side_by_side([partial(task, number) for number in range(3)]) == [0, 1, 2]


@pytest.mark.parametrize("threads", range(10))
def test_running_out_of_threads_is_an_error_with_a_remedy(threads, tmp_path, monkeypatch):
    start, numbers = threading.Thread.start, itertools.count()

    def scarce(thread):
        if next(numbers) >= threads:
            raise RuntimeError("can't start new thread")
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", scarce)
    before = set(psutil.Process().children())
    with pytest.raises(ConformanceError, match=r"can't start new thread.*Lower --jobs"):
        Fake("behaves", tmp_path, jobs=2).ask(cases(2))
    assert set(psutil.Process().children()) <= before


@pytest.mark.skipif(sys.platform != "linux", reason="The limits are Linux's")
@pytest.mark.parametrize("limit", ["-v 500000", "-n 12"])
def test_too_many_jobs_for_the_systems_limits_end_with_status_2(limit):
    check = [*CONFORMANCE, "check", "--jobs", "30", "--", "sleep", "60"]
    command = ["sh", "-c", f'ulimit {limit} && exec "$@"', "sh", *check]
    done = subprocess.run(command, capture_output=True, text=True, timeout=50)
    assert (done.returncode, done.stderr) == (2, "")
    assert "Lower --jobs" in done.stdout


def test_signal_handlers_are_put_back():
    before = signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM)
    assert live.side_by_side([]) == []
    assert (signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM)) == before


def test_a_port_that_wont_start_does_not_stop_another(tmp_path):
    port = Fake("answers_slowly", tmp_path)

    def absent():
        with pytest.raises(ConformanceError):
            live.ask(live.Program(("no-such-program",), jobs=2), cases(2))

    live.side_by_side([absent, lambda: port.ask(cases(1, bad={0}))])
    assert port.verdicts == {}
