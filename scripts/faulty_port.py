"""Serve the port in ports/plain with the faults that the arguments name."""

import sys

from benchmarks.planting.faulty import planted
from ports.plain import protocol

if __name__ == "__main__":
    try:
        with planted(*sys.argv[1:]):
            protocol.serve()
    except ValueError as error:
        sys.exit(str(error))
