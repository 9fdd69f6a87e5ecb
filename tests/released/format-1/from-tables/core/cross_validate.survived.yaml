# Written by `conformance generate --data`. Do not edit.
format: 1
profile: "core"
cases:
- id: "cross_validate/survived"
  op: "cross_validate"
  why: "The scores of evaluate/survived from its folds, for a port with another generator."
  input: {
    "features": [
      [3.0, 22.0, 1.0],
      [1.0, 38.0, 0.0],
      [3.0, 35.2, 0.0],
      [2.0, 35.0, 1.0],
      [2.0, 27.0, 0.0],
      [1.0, 54.0, 1.0]],
    "targets": ["0", "1", "1", "0", "1", "0"],
    "folds": [
      {"train": [2, 5, 3, 0], "test": [4, 1]},
      {"train": [4, 1, 5, 3, 0], "test": [2]},
      {"train": [4, 1, 2, 3, 0], "test": [5]},
      {"train": [4, 1, 2, 5, 0], "test": [3]},
      {"train": [4, 1, 2, 5, 3], "test": [0]}],
    "model": {"kind": "tree", "max_depth": 2},
    "metrics": ["accuracy", "precision", "recall", "f1"],
    "positive": "1"}
  expected: {
    "scores": {
      "accuracy": [1.0, 1.0, 1.0, 1.0, 1.0],
      "precision": [1.0, 1.0, 0.0, 0.0, 0.0],
      "recall": [1.0, 1.0, 0.0, 0.0, 0.0],
      "f1": [1.0, 1.0, 0.0, 0.0, 0.0]},
    "mean": {"accuracy": 1.0, "precision": 0.4, "recall": 0.4, "f1": 0.4}}
# End. Checksum ee4da209.
