"""The protocol's lines: requests going out, and answers coming back live or from a file."""

from conformance.answers.collector import Collector
from conformance.answers.requests import request_line
from conformance.answers.results import read_results

__all__ = ["Collector", "read_results", "request_line"]
