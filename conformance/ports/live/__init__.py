"""Running a port: whatever it does, one bad case costs that case alone."""

from conformance.ports.live.asking import ask, build
from conformance.ports.live.program import DEFAULT_TIMEOUT, Program
from conformance.ports.live.threads import side_by_side

__all__ = ["DEFAULT_TIMEOUT", "Program", "ask", "build", "side_by_side"]
