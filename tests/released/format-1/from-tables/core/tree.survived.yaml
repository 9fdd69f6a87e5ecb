# Written by `conformance generate --data`. Do not edit.
format: 1
profile: "core"
cases:
- id: "tree/survived-fold-0"
  op: "tree"
  why: "The fit of fold 0 of evaluate/survived."
  input: {
    "features": [[3.0, 35.2, 0.0], [1.0, 54.0, 1.0], [2.0, 35.0, 1.0], [3.0, 22.0, 1.0]],
    "targets": ["1", "0", "0", "0"],
    "max_depth": 2,
    "queries": [[2.0, 27.0, 0.0], [1.0, 38.0, 0.0]]}
  expected: {
    "model": {
      "feature": 2,
      "threshold": 0.5,
      "impurity": 0.0,
      "left": {"label": "1"},
      "right": {"label": "0"}},
    "predictions": ["1", "1"]}
- id: "tree/survived-fold-1"
  op: "tree"
  why: "The fit of fold 1 of evaluate/survived."
  input: {
    "features": [
      [2.0, 27.0, 0.0],
      [1.0, 38.0, 0.0],
      [1.0, 54.0, 1.0],
      [2.0, 35.0, 1.0],
      [3.0, 22.0, 1.0]],
    "targets": ["1", "1", "0", "0", "0"],
    "max_depth": 2,
    "queries": [[3.0, 35.2, 0.0]]}
  expected: {
    "model": {
      "feature": 2,
      "threshold": 0.5,
      "impurity": 0.0,
      "left": {"label": "1"},
      "right": {"label": "0"}},
    "predictions": ["1"]}
- id: "tree/survived-fold-2"
  op: "tree"
  why: "The fit of fold 2 of evaluate/survived."
  input: {
    "features": [
      [2.0, 27.0, 0.0],
      [1.0, 38.0, 0.0],
      [3.0, 35.2, 0.0],
      [2.0, 35.0, 1.0],
      [3.0, 22.0, 1.0]],
    "targets": ["1", "1", "1", "0", "0"],
    "max_depth": 2,
    "queries": [[1.0, 54.0, 1.0]]}
  expected: {
    "model": {
      "feature": 2,
      "threshold": 0.5,
      "impurity": 0.0,
      "left": {"label": "1"},
      "right": {"label": "0"}},
    "predictions": ["0"]}
- id: "tree/survived-fold-3"
  op: "tree"
  why: "The fit of fold 3 of evaluate/survived."
  input: {
    "features": [
      [2.0, 27.0, 0.0],
      [1.0, 38.0, 0.0],
      [3.0, 35.2, 0.0],
      [1.0, 54.0, 1.0],
      [3.0, 22.0, 1.0]],
    "targets": ["1", "1", "1", "0", "0"],
    "max_depth": 2,
    "queries": [[2.0, 35.0, 1.0]]}
  expected: {
    "model": {
      "feature": 2,
      "threshold": 0.5,
      "impurity": 0.0,
      "left": {"label": "1"},
      "right": {"label": "0"}},
    "predictions": ["0"]}
- id: "tree/survived-fold-4"
  op: "tree"
  why: "The fit of fold 4 of evaluate/survived."
  input: {
    "features": [
      [2.0, 27.0, 0.0],
      [1.0, 38.0, 0.0],
      [3.0, 35.2, 0.0],
      [1.0, 54.0, 1.0],
      [2.0, 35.0, 1.0]],
    "targets": ["1", "1", "1", "0", "0"],
    "max_depth": 2,
    "queries": [[3.0, 22.0, 1.0]]}
  expected: {
    "model": {
      "feature": 2,
      "threshold": 0.5,
      "impurity": 0.0,
      "left": {"label": "1"},
      "right": {"label": "0"}},
    "predictions": ["0"]}
# End. Checksum 7120625d.
