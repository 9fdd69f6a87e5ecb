"""Known failures: a list, kept beside a port, of the cases that it fails and exactly how."""

from conformance.checking.known.gate import Gate

__all__ = ["Gate"]
