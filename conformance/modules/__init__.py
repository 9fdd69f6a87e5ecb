"""Ordinary Python modules as suites: hints give the operations, and the source gives the steps.

`suite.py` makes a whole suite of a user's module. A declared suite takes what it wants from here:
`rewrite_on_import` in a package's `__init__.py`, `operation_of` for each function, and
`deviations_in` for the package.
"""

from conformance.modules.importing import deviations_in, rewrite_on_import
from conformance.modules.operations import operation_of

__all__ = ["deviations_in", "operation_of", "rewrite_on_import"]
