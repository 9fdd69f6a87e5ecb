"""The protocol's lines: requests going out, and answers coming back live or from a file."""

from conformance.ports.protocol.collector import Collector
from conformance.ports.protocol.requests import request_line
from conformance.ports.protocol.results import read_results

__all__ = ["Collector", "read_results", "request_line"]
