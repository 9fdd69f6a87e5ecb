import io
import time

import pytest

from conformance import progress as module
from conformance.progress import progress, tracked


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(("total", "shown"), [(10, "3/10"), (None, " 3 ")])
def test_a_terminal_gets_a_bar_that_is_wiped_at_the_end(total, shown, monkeypatch):
    monkeypatch.setattr("sys.stderr", screen := Terminal())
    monkeypatch.setattr(module, "_DELAY", 0)
    deadline = time.monotonic() + 60
    with progress(total, "port\x1b[2J") as advance:
        advance()
        advance(2)
        while shown not in screen.getvalue():
            assert time.monotonic() < deadline
            time.sleep(0.01)
    assert "port\\x1b[2J" in screen.getvalue()
    assert screen.getvalue().rstrip("\r").rpartition("\r")[2].isspace()


@pytest.mark.parametrize(("screen", "delay"), [(io.StringIO(), 0), (Terminal(), 600)])
def test_nothing_is_drawn_on_a_pipe_or_for_quick_work(screen, delay, monkeypatch):
    monkeypatch.setattr("sys.stderr", screen)
    monkeypatch.setattr(module, "_DELAY", delay)
    with progress(1, "port") as advance:
        advance()
        time.sleep(0.05)
    assert screen.getvalue() == ""


def test_a_loop_that_fails_leaves_no_bar(monkeypatch):
    monkeypatch.setattr("sys.stderr", screen := Terminal())
    monkeypatch.setattr(module, "_DELAY", 0)
    deadline = time.monotonic() + 60

    def work():
        for divisor in tracked([2, 1, 0], "dividing"):
            while not divisor and "2/3" not in screen.getvalue() and time.monotonic() < deadline:
                time.sleep(0.01)
            1 / divisor

    with pytest.raises(ZeroDivisionError) as _held_with_its_frames:
        work()
    assert "2/3" in screen.getvalue()
    assert screen.getvalue().rstrip("\r").rpartition("\r")[2].isspace()
