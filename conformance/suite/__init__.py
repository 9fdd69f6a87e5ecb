"""What a suite is declared with. A suite's own code needs nothing else of this package.

The places at which floats are added up are in `conformance.suite.sums`, apart from these names,
because they load numpy.
"""

from conformance.errors import ConformanceError
from conformance.files.encoding import assume_encoding
from conformance.files.reading import read_text
from conformance.files.table_starts import table_starts
from conformance.suite import schemas
from conformance.suite.declared import Declared
from conformance.suite.deviation import Deviation, deviation
from conformance.suite.draw import Draw
from conformance.suite.operation import (
    AsStep,
    Example,
    Operation,
    OwnResult,
    Parts,
    Printed,
    example,
    refusal,
)
from conformance.suite.refusing import Refused, require
from conformance.suite.steps import Stage, Step, unwatched
from conformance.suite.suite import Examples, Suite
from conformance.values import Input, Json

__all__ = [
    "AsStep",
    "ConformanceError",
    "Declared",
    "Deviation",
    "Draw",
    "Example",
    "Examples",
    "Input",
    "Json",
    "Operation",
    "OwnResult",
    "Parts",
    "Printed",
    "Refused",
    "Stage",
    "Step",
    "Suite",
    "assume_encoding",
    "deviation",
    "example",
    "read_text",
    "refusal",
    "require",
    "schemas",
    "table_starts",
    "unwatched",
]
