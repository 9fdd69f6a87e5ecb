# Written by `conformance generate --data`. Do not edit.
format: 1
profile: "core"
cases:
- id: "classification/survived-fold-0"
  op: "classification"
  why: "The scores of fold 0 of evaluate/survived."
  input: {"actual": ["1", "1"], "predicted": ["1", "1"], "positive": "1"}
  expected: {
    "tp": 2,
    "fp": 0,
    "fn": 0,
    "tn": 0,
    "accuracy": 1.0,
    "precision": 1.0,
    "recall": 1.0,
    "f1": 1.0}
- id: "classification/survived-fold-1"
  op: "classification"
  why: "The scores of fold 1 of evaluate/survived."
  input: {"actual": ["1"], "predicted": ["1"], "positive": "1"}
  expected: {
    "tp": 1,
    "fp": 0,
    "fn": 0,
    "tn": 0,
    "accuracy": 1.0,
    "precision": 1.0,
    "recall": 1.0,
    "f1": 1.0}
- id: "classification/survived-fold-2"
  op: "classification"
  why: "The scores of fold 2 of evaluate/survived."
  input: {"actual": ["0"], "predicted": ["0"], "positive": "1"}
  expected: {
    "tp": 0,
    "fp": 0,
    "fn": 0,
    "tn": 1,
    "accuracy": 1.0,
    "precision": 0.0,
    "recall": 0.0,
    "f1": 0.0}
- id: "classification/survived-fold-3"
  op: "classification"
  why: "The scores of fold 3 of evaluate/survived."
  input: {"actual": ["0"], "predicted": ["0"], "positive": "1"}
  expected: {
    "tp": 0,
    "fp": 0,
    "fn": 0,
    "tn": 1,
    "accuracy": 1.0,
    "precision": 0.0,
    "recall": 0.0,
    "f1": 0.0}
- id: "classification/survived-fold-4"
  op: "classification"
  why: "The scores of fold 4 of evaluate/survived."
  input: {"actual": ["0"], "predicted": ["0"], "positive": "1"}
  expected: {
    "tp": 0,
    "fp": 0,
    "fn": 0,
    "tn": 1,
    "accuracy": 1.0,
    "precision": 0.0,
    "recall": 0.0,
    "f1": 0.0}
# End. Checksum a7b50f97.
