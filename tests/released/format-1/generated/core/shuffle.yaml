# Written by `conformance generate`. Do not edit.
format: 1
profile: "core"
cases:
- id: "shuffle/published"
  op: "shuffle"
  why: "Java gives 4, 8, 9, 6, 3, 5, 2, 1, 7, 0."
  input: {"count": 10, "seed": 0}
  expected: {"order": [4, 8, 9, 6, 3, 5, 2, 1, 7, 0]}
- id: "shuffle/last-swap"
  op: "shuffle"
  why: "The loop includes i = 1, which swaps here."
  input: {"count": 2, "seed": 4096}
  expected: {"order": [1, 0]}
- id: "shuffle/stays-put"
  op: "shuffle"
  why: "An item may be swapped with itself."
  input: {"count": 2, "seed": 0}
  expected: {"order": [0, 1]}
- id: "shuffle/other-seed"
  op: "shuffle"
  why: "The seed is used, and bounds pass 32."
  input: {"count": 40, "seed": -7}
  expected: {
    "order": [
      16, 20, 15, 31, 27, 23, 24, 1, 19, 29, 13, 21, 35, 10, 32, 5, 34, 8, 37, 28, 4, 25, 14, 12,
      26, 3, 39, 18, 11, 7, 6, 36, 38, 9, 17, 30, 2, 0, 33, 22]}
- id: "shuffle/wide-seed"
  op: "shuffle"
  why: "A seed is not cut to 32 bits."
  input: {"count": 6, "seed": 1099511627777}
  expected: {"order": [2, 4, 1, 0, 5, 3]}
- id: "shuffle/one"
  op: "shuffle"
  why: "A loop from 0 down to 1 must not run."
  input: {"count": 1, "seed": 0}
  expected: {"order": [0]}
- id: "shuffle/none"
  op: "shuffle"
  why: "A count of 0 is allowed."
  input: {"count": 0, "seed": 0}
  expected: {"order": []}
- id: "shuffle/negative-count"
  op: "shuffle"
  why: "A count can't be negative."
  input: {"count": -1, "seed": 0}
  refuses: "the count is negative: -1"
# End. Checksum a1b46f2c.
