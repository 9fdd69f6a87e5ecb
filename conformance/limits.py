"""The stated limits. Input beyond one of them is refused."""

MIB = 2**20

MAX_JSON_BYTES = 256 * MIB
"""A results file, or a file given to `compare`."""

MAX_LINE_BYTES = 32 * MIB
"""One answer."""

MAX_ANSWERS = 100_000
"""How many answers one port gives."""

MAX_ANSWER_BYTES = 128 * MIB
"""All answers of one port together."""

MAX_VALUES = 25_000_000
"""The values in one JSON text or file, lists and objects included."""

MAX_DEPTH = 200
"""Lists and objects inside each other."""

MAX_DIGITS = 4000
"""The digits of one integer."""

LOG_BYTES = 8192
"""How much of the end of a port's log is kept."""

LISTED_MISMATCHES = 200
"""How many of one case's differing values are listed. All are counted."""
