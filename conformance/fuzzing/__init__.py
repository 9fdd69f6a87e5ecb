"""Finding failures that no fixture holds, and shrinking a failure to a few numbers.

`sampling` asks random inputs, `grouping` sorts their failures, and `shrinker` cuts one of each
group down with the candidates of `shrinking/`. `fuzz` and `shrink` put these together.
All are given a `Reference`, the source of inputs and expected answers: the suite, or another port.
"""
