# Written by `conformance generate --data`. Do not edit.
format: 1
profile: "core"
cases:
- id: "kfold/survived"
  op: "kfold"
  why: "The folds of evaluate/survived."
  input: {"count": 6, "splits": 5, "seed": 0}
  expected: {
    "folds": [
      {"train": [2, 5, 3, 0], "test": [4, 1]},
      {"train": [4, 1, 5, 3, 0], "test": [2]},
      {"train": [4, 1, 2, 3, 0], "test": [5]},
      {"train": [4, 1, 2, 5, 0], "test": [3]},
      {"train": [4, 1, 2, 5, 3], "test": [0]}]}
# End. Checksum 88a0161e.
