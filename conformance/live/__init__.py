"""Running a port: whatever it does, one bad case costs that case alone."""

from conformance.live.asking import ask
from conformance.live.building import build
from conformance.live.interrupts import side_by_side
from conformance.live.launch import DEFAULT_TIMEOUT, Launch

__all__ = ["DEFAULT_TIMEOUT", "Launch", "ask", "build", "side_by_side"]
