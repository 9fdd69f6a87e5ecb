# Written by `conformance generate --data`. Do not edit.
format: 1
profile: "core"
cases:
- id: "evaluate/survived"
  op: "evaluate"
  why: "The book's whole evaluation of survived."
  input: {
    "dataset": "survived",
    "csv": "\
      Pclass,Age,Sex,Survived\n\
      3,22,male,0\n\
      1,38,female,1\n\
      3,,female,1\n\
      2,35,male,0\n\
      2,27,female,1\n\
      1,54,male,0\n"}
  expected: {
    "folds": [
      {"train": [2, 5, 3, 0], "test": [4, 1]},
      {"train": [4, 1, 5, 3, 0], "test": [2]},
      {"train": [4, 1, 2, 3, 0], "test": [5]},
      {"train": [4, 1, 2, 5, 0], "test": [3]},
      {"train": [4, 1, 2, 5, 3], "test": [0]}],
    "scores": {
      "accuracy": [1.0, 1.0, 1.0, 1.0, 1.0],
      "precision": [1.0, 1.0, 0.0, 0.0, 0.0],
      "recall": [1.0, 1.0, 0.0, 0.0, 0.0],
      "f1": [1.0, 1.0, 0.0, 0.0, 0.0]},
    "mean": {"accuracy": 1.0, "precision": 0.4, "recall": 0.4, "f1": 0.4}}
# End. Checksum c364de07.
