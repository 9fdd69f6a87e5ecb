"""One module for each area of the benchmark, with a `measure(scratch, quick)` that yields rows."""
