import signal
import threading
from functools import partial

import pytest

from conformance import live
from conformance.errors import ConformanceError
from tests.conformance.live.fakes import Fake, cases


def test_tasks_run_at_once_and_their_results_keep_the_order():
    barrier = threading.Barrier(3, timeout=60)

    def task(number):
        barrier.wait()
        return number

    assert live.side_by_side([partial(task, number) for number in range(3)]) == [0, 1, 2]


def test_signal_handlers_are_put_back():
    before = signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM)
    assert live.side_by_side([]) == []
    assert (signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM)) == before


def test_a_port_that_wont_start_does_not_stop_another(tmp_path):
    port = Fake("answers_slowly", tmp_path)

    def absent():
        with pytest.raises(ConformanceError):
            live.ask(live.Launch(("no-such-program",), jobs=2), cases(2))

    live.side_by_side([absent, lambda: port.ask(cases(1, bad={0}))])
    assert port.verdicts == {}
