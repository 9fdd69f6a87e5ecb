"""Check ports of a numeric program to the last digit."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["ConformanceError", "Result", "Status", "assert_agree", "check"]

if TYPE_CHECKING:
    from conformance.api import check
    from conformance.comparison.assertion import assert_agree
    from conformance.errors import ConformanceError
    from conformance.result import Result, Status
else:
    _HOMES = {
        "ConformanceError": "errors",
        "Result": "result",
        "Status": "result",
        "assert_agree": "comparison.assertion",
        "check": "api",
    }

    # Every command and every pytest run imports this package, so it loads nothing until asked.
    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
