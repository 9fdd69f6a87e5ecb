# Written by `conformance generate --data`. Do not edit.
format: 1
profile: "core"
cases:
- id: "kfold/cinema"
  op: "kfold"
  why: "The folds of evaluate/cinema."
  input: {"count": 8, "splits": 5, "seed": 0}
  expected: {
    "folds": [
      {"train": [3, 4, 6, 1, 2, 5], "test": [0, 7]},
      {"train": [0, 7, 6, 1, 2, 5], "test": [3, 4]},
      {"train": [0, 7, 3, 4, 2, 5], "test": [6, 1]},
      {"train": [0, 7, 3, 4, 6, 1, 5], "test": [2]},
      {"train": [0, 7, 3, 4, 6, 1, 2], "test": [5]}]}
# End. Checksum 751cd92e.
