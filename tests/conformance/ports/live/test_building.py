import pytest

from conformance.errors import ConformanceError
from conformance.ports import live
from conformance.ports.live import asking
from tests.conformance.ports.live.fakes import Fake


def test_a_failed_build_gives_its_status_and_log(tmp_path):
    with pytest.raises(ConformanceError, match=r"exited with status 3\.\sout of cheese"):
        live.build(Fake("crashes_at_start", tmp_path).program)


def test_a_build_may_outlast_the_ports_timeout(tmp_path):
    port = Fake("behaves", tmp_path, timeout=0.001)
    live.build(port.program)
    assert port.launches == 1


def test_a_build_that_hangs_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(asking, "BUILD_TIMEOUT", 0.1)
    with pytest.raises(ConformanceError, match=r"stopped after 0\.2 s.*--timeout"):
        live.build(Fake("hangs_at_start", tmp_path, timeout=0.2).program)
