# Written by `conformance generate`. Do not edit.
format: 1
profile: "selection"
cases:
- id: "holdout/seed-zero"
  op: "holdout"
  why: "The shuffle's first rows, 4, 8, 9, are tested. Nothing is sorted."
  input: {"count": 10, "test_count": 3, "seed": 0}
  expected: {"train": [6, 3, 5, 2, 1, 7, 0], "test": [4, 8, 9]}
- id: "holdout/other-seed"
  op: "holdout"
  why: "The seed is used."
  input: {"count": 10, "test_count": 3, "seed": 42}
  expected: {"train": [1, 7, 9, 8, 5, 3, 0], "test": [4, 6, 2]}
- id: "holdout/unshuffled"
  op: "holdout"
  why: "With a null seed the last rows are tested."
  input: {"count": 5, "test_count": 2, "seed": null}
  expected: {"train": [0, 1, 2], "test": [3, 4]}
- id: "holdout/one-to-train"
  op: "holdout"
  why: "All rows but one may be held out."
  input: {"count": 4, "test_count": 3, "seed": 1}
  expected: {"train": [2], "test": [3, 0, 1]}
- id: "holdout/smallest"
  op: "holdout"
  why: "One row on each side."
  input: {"count": 2, "test_count": 1, "seed": null}
  expected: {"train": [0], "test": [1]}
- id: "holdout/nothing-to-test"
  op: "holdout"
  why: "test_count must be at least 1."
  input: {"count": 5, "test_count": 0, "seed": null}
  refuses: "0 of 5 rows can't be held out"
- id: "holdout/nothing-to-train"
  op: "holdout"
  why: "test_count must be below count."
  input: {"count": 5, "test_count": 5, "seed": null}
  refuses: "5 of 5 rows can't be held out"
- id: "holdout/negative-test-count"
  op: "holdout"
  why: "test_count doesn't count from the end."
  input: {"count": 5, "test_count": -1, "seed": null}
  refuses: "-1 of 5 rows can't be held out"
- id: "holdout/negative-count"
  op: "holdout"
  why: "A count can't be negative."
  input: {"count": -5, "test_count": 1, "seed": null}
  refuses: "1 of -5 rows can't be held out"
# End. Checksum bc37a3ce.
