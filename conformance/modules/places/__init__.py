"""The places of a rewritten module: each kind's step, and the ways in which ports take it."""
