#!/usr/bin/env python3
"""Write the fixtures from the reference. This is `conformance generate`, with the same options."""

import sys

from conformance.commands.main import main

if __name__ == "__main__":
    sys.argv.insert(1, "generate")
    main()
